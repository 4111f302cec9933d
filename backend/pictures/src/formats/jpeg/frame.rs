//! A JPEG's size and planes, and how much of each plane its scans have given so far.

pub struct Frame {
    progressive: bool,
    width: usize,
    pub height: usize,
    planes: Vec<Plane>,
}

struct Plane {
    id: u8,
    /// Its blocks across and down, in a unit of all the planes.
    sampling: [usize; 2],
    /// A bit for each of a block's 64 coefficients that is known to its last digit.
    finished: u64,
}

impl Frame {
    pub fn parse(marker: u8, body: &[u8]) -> Option<Self> {
        let (&[_, a, b, c, d, _], planes) = body.split_first_chunk()?;
        let plane = |&[id, sampling, _]: &[u8; 3]| Plane {
            id,
            sampling: [sampling >> 4, sampling & 0xf].map(usize::from),
            finished: 0,
        };
        let planes = planes.as_chunks().0.iter().take(4).map(plane).collect();
        let progressive = marker & 3 == 2;
        Some(Self { progressive, height: number(a, b), width: number(c, d), planes })
    }

    /// How many units a scan codes. A unit is a block where the scan has one plane.
    pub fn units_in(&self, scan: &Scan) -> usize {
        let alone = self.planes.iter().find(|plane| scan.planes == [plane.id]);
        let along = |axis: usize, pixels: usize| {
            let finest = self.planes.iter().map(|plane| plane.sampling[axis]).fold(1, usize::max);
            (pixels * alone.map_or(1, |plane| plane.sampling[axis])).div_ceil(8 * finest)
        };
        along(0, self.width) * along(1, self.height)
    }

    pub fn add(&mut self, scan: &Scan) {
        for plane in self.planes.iter_mut().filter(|plane| scan.planes.contains(&plane.id)) {
            plane.finished |= if self.progressive { scan.finishes } else { u64::MAX };
        }
    }

    pub fn is_complete(&self) -> bool {
        self.planes.iter().all(|plane| plane.finished == u64::MAX)
    }

    /// A progressive file may leave out detail of its colours, but not the finest of its first plane.
    pub fn is_sharp(&self) -> bool {
        self.progressive && self.planes.first().is_some_and(|plane| plane.finished >> 63 == 1)
    }
}

pub struct Scan {
    planes: Vec<u8>,
    /// In a progressive file: a bit for each coefficient whose last digit this scan gives.
    finishes: u64,
}

impl Scan {
    pub fn parse(body: &[u8]) -> Option<Self> {
        let (planes, &[first, last, digits]) = body.get(1..)?.split_last_chunk()?;
        let finishes = (first..=last.min(63)).filter(|_| digits & 0xf == 0).map(|index| 1u64 << index).sum();
        Some(Self { planes: planes.iter().step_by(2).take(4).copied().collect(), finishes })
    }
}

pub fn number(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high, low]).into()
}
