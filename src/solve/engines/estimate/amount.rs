//! Counts that may be exact, estimated or cut short.

use num_bigint::BigUint;
use num_traits::Zero;

/// A number, and how well it is known.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Exact(BigUint),
    About(Estimate),
    /// The count was cut short here.
    MoreThan(u64),
}

impl Amount {
    pub const NONE: Self = Self::Exact(BigUint::ZERO);

    pub fn exact(&self) -> Option<&BigUint> {
        if let Self::Exact(number) = self { Some(number) } else { None }
    }

    pub fn estimate(&self) -> Option<Estimate> {
        if let Self::About(estimate) = self { Some(*estimate) } else { None }
    }

    pub fn is_zero(&self) -> bool {
        self.exact().is_some_and(Zero::is_zero)
    }

    /// The logarithm to base 10, which is minus infinity for zero.
    pub fn log10(&self) -> f64 {
        match self {
            Self::Exact(number) => {
                // The number may pass any `f64`, so only its leading 64 bits are converted.
                let dropped = number.bits().saturating_sub(64);
                let leading = match (number >> dropped).iter_u64_digits().next() {
                    Some(digit) => digit as f64,
                    None => return f64::NEG_INFINITY,
                };
                leading.log10() + dropped as f64 * std::f64::consts::LOG10_2
            }
            Self::About(estimate) => estimate.log10(),
            Self::MoreThan(number) => (*number as f64).log10(),
        }
    }

    #[must_use]
    pub fn divided_by(&self, divisor: u64) -> Self {
        match self {
            Self::Exact(number) => Self::Exact(number / divisor),
            Self::About(estimate) => Self::About(estimate.times(1.0 / divisor as f64)),
            Self::MoreThan(number) => Self::MoreThan(number / divisor),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The natural logarithm, since the number itself may pass any `f64`.
    pub logarithm: f64,
    /// The 95% margin, as a share of the number.
    pub margin: f64,
    /// Whether the runs differ so much that the margin is likely to be too small.
    pub is_rough: bool,
}

impl Estimate {
    pub fn log10(self) -> f64 {
        self.logarithm / std::f64::consts::LN_10
    }

    #[must_use]
    pub(super) fn times(self, factor: f64) -> Self {
        Self { logarithm: self.logarithm + factor.ln(), ..self }
    }
}
