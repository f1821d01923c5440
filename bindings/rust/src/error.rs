use std::ffi::{c_int, CStr};
use std::fmt;

use crate::ffi;

/// Why there is no sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The numbers of points and of scalars do not fit.
    Lengths {
        /// How many points there are.
        points: usize,
        /// How many scalars there are.
        scalars: usize,
    },
    /// A point is off the curve, or was checked and is outside the subgroup.
    BadPoint {
        /// The place of the first such point.
        index: usize,
        /// What is wrong with it.
        status: Status,
    },
    /// The call failed as a whole, as it does for lack of memory.
    Failed(Status),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lengths { points, scalars } => {
                write!(f, "there are {points} points, but {scalars} scalars")
            }
            Self::BadPoint { index, status } => write!(f, "points[{index}]: {status}"),
            Self::Failed(status) => status.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// The C library's reason for a failure. It displays as a phrase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status(pub(crate) c_int);

impl Status {
    /// Its number in `eccel/status.h`, which never changes.
    pub fn code(self) -> i32 {
        self.0
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: the text is a constant C string, for any number.
        let text = unsafe { CStr::from_ptr(ffi::eccel_status_text(self.0)) };
        f.write_str(&text.to_string_lossy())
    }
}

impl fmt::Debug for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Status({}: {self})", self.0)
    }
}
