//! Counts of layouts, which outgrow `f64`: a 50x50 board with 500 mines has some 10^540.

use std::ops::{AddAssign, Mul};

const STEP: f64 = (1_u128 << 127) as f64;

/// `digits * STEP^scale`, never negative. Nothing underflows, so only an impossible case counts zero.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    /// Zero, or from 1 up to `STEP`.
    digits: f64,
    scale: i32,
}

impl Wide {
    pub const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    /// For zero, and for values within a factor of `STEP` of 1.
    pub fn new(value: f64) -> Self {
        if 0.0 < value && value < 1.0 { Self::carried(value * STEP, -1) } else { Self::carried(value, 0) }
    }

    fn carried(digits: f64, scale: i32) -> Self {
        match digits {
            STEP.. => Self { digits: digits / STEP, scale: scale + 1 },
            0.0 => Self::ZERO,
            _ => Self { digits, scale },
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The share of `self` in `self + rest`. It is 0 or 1 only when one of the two is zero.
    pub fn share(self, rest: Self) -> f64 {
        if self.is_zero() || rest.is_zero() {
            return if self.is_zero() { 0.0 } else { 1.0 };
        }
        let against = rest.digits / self.digits * STEP.powi((rest.scale - self.scale).clamp(-4, 4));
        (1.0 / (1.0 + against)).min(1.0 - f64::EPSILON)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::carried(self.digits * other.digits, self.scale + other.scale)
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        *self = match self.scale - other.scale {
            0 => Self::carried(self.digits + other.digits, self.scale),
            1 => Self::carried(self.digits + other.digits / STEP, self.scale),
            -1 => Self::carried(self.digits / STEP + other.digits, other.scale),
            2.. => *self,
            _ => other,
        };
    }
}
