//! Runs the work on pictures for a server: in a bounded queue, on its own threads, within a budget.

use std::sync::Arc;

use shared::{
    api::{Area, Crop},
    random::Random,
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    Cropped, Error, Fetcher, Intake, Limits, LinkError, Original, Square, WorkingCopy,
    crew::Crew,
    formats::{self, Header},
    intake::Entrance,
    limits::MIB,
    links::{Link, data_url},
    resample::Size,
    working_copy,
};

const DECODERS: usize = 2;
/// The largest copy that is kept, as planes and as pixels, and what is cut from it.
const CROP_MEMORY: usize = 72 * MIB;

pub struct Studio {
    limits: Limits,
    fetcher: Fetcher,
    entrance: Entrance,
    memory: Arc<Semaphore>,
    /// Reads headers, so that a refusal does not wait behind other pictures.
    doorman: Crew,
    decoders: Crew,
}

impl Studio {
    pub fn new(limits: Limits, fetcher: Fetcher) -> Self {
        crate::allocator::return_large_blocks();
        Self {
            limits,
            fetcher,
            entrance: Entrance::new(limits),
            memory: Arc::new(Semaphore::new(limits.decoding)),
            doorman: Crew::new(1),
            decoders: Crew::new(DECODERS),
        }
    }

    /// A place in the queue, or [`Error::Busy`].
    pub fn admit(&self) -> Result<Intake, Error> {
        self.entrance.admit()
    }

    /// Adds the next bytes of a file. Once its head is there, refuses what no further bytes could save.
    pub async fn receive(&self, intake: &mut Intake, chunk: &[u8]) -> Result<(), Error> {
        let missing = self.limits.head.saturating_sub(intake.bytes().len());
        if (1..=chunk.len()).contains(&missing) {
            let head = [intake.bytes(), &chunk[..missing]].concat();
            match self.doorman.run(move || formats::inspect(&head)).await {
                Ok(header) => _ = self.memory_for(header)?,
                Err(error @ (Error::NotAPicture | Error::OtherKind(_))) => return Err(error),
                Err(error @ (Error::NeedsBrowser(_) | Error::TooManyPixels { .. })) => return Err(error),
                Err(_) => {}
            }
        }
        intake.push(chunk).await
    }

    fn memory_for(&self, header: Header) -> Result<usize, Error> {
        let (memory, Size { width, height }) = (working_copy::memory(header), header.size);
        if memory > self.limits.decoding { Err(Error::OverBudget { width, height }) } else { Ok(memory) }
    }

    /// The working copy of the file that has arrived in `intake`.
    pub async fn prepare(&self, intake: Intake) -> Result<WorkingCopy, Error> {
        let (header, mut intake) =
            self.doorman.run(|| Ok((formats::inspect(intake.bytes())?, intake))).await?;
        let memory = self.memory_for(header)?;
        let share = self.reserve(&mut intake, memory).await?;
        // The job owns its share and the file: a cancelled request must not free what is still in use.
        let job = move || {
            let _share = share;
            working_copy::make(intake.bytes(), header)
        };
        self.decoders.run(job).await
    }

    /// The working copy of the picture that `link` leads to. `intake` is reused for the download.
    pub async fn prepare_link(&self, link: String, intake: Intake) -> Result<WorkingCopy, Error> {
        self.prepare_link_with_contact(link, None, intake).await
    }

    /// The same, and tells the other site this server's own web address.
    pub async fn prepare_link_with_contact(
        &self,
        link: String,
        contact: Option<&str>,
        mut intake: Intake,
    ) -> Result<WorkingCopy, Error> {
        match Link::parse(link)? {
            Link::Data(text) => intake.replace(self.doorman.run(move || Ok(data_url(&text)?)).await?),
            Link::Web(address) => {
                let download = self.fetcher.fetch(address, contact, &mut intake);
                let outcome = tokio::time::timeout(self.limits.fetch, download).await;
                outcome.or(Err(if intake.was_waiting() {
                    Error::Busy
                } else {
                    LinkError::TooSlow.into()
                }))??;
            }
        }
        // The browser has no file to draw in these cases, so the player needs other advice.
        self.prepare(intake).await.map_err(|error| match error {
            Error::NeedsBrowser(format) => LinkError::NeedsBrowser(format).into(),
            Error::OverBudget { .. } => LinkError::OverBudget.into(),
            error => error,
        })
    }

    /// As [`Self::crop_area`], for a square.
    pub async fn crop<E: From<Error>>(
        &self,
        load: impl Future<Output = Result<Original, E>>,
        crop: Option<Crop>,
    ) -> Result<Square, E> {
        self.crop_area(load, crop.map(Area::from)).await.map(Square::from)
    }

    /// `load` is called only when there is room for what it loads.
    pub async fn crop_area<E: From<Error>>(
        &self,
        load: impl Future<Output = Result<Original, E>>,
        area: Option<Area>,
    ) -> Result<Cropped, E> {
        let mut place = self.admit()?;
        let share = self.reserve(&mut place, CROP_MEMORY.min(self.limits.decoding)).await?;
        let original = load.await?;
        let job = move || {
            let _held = (place, share);
            crate::crop_area(&original, area)
        };
        Ok(self.decoders.run(job).await?)
    }

    /// A JPEG of a finished picture in shuffled pieces.
    pub async fn scramble(&self, picture: Vec<u8>, mut random: Random) -> Result<Vec<u8>, Error> {
        let mut place = self.admit()?;
        let share = self.reserve(&mut place, CROP_MEMORY.min(self.limits.decoding)).await?;
        let job = move || {
            let _held = (place, share);
            crate::scrambling::scramble(&picture, &mut random)
        };
        self.decoders.run(job).await
    }

    async fn reserve(&self, intake: &mut Intake, bytes: usize) -> Result<OwnedSemaphorePermit, Error> {
        // No job counts for less than a decoder's part, so that all waiting happens here, with a limit.
        let bytes = bytes.max(self.limits.decoding / DECODERS);
        intake.wait_for(Arc::clone(&self.memory).acquire_many_owned(bytes as u32)).await?.or(Err(Error::Busy))
    }
}
