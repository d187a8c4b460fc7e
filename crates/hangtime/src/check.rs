//! Validation of single values, with messages that say how to fix them.

use glam::{DVec2, DVec3};

use crate::limits::{LARGEST, SMALLEST};
use crate::{Error, Result};

#[inline]
pub(crate) fn number(field: &'static str, value: f64) -> Result<()> {
    within(field, value, LARGEST)
}

#[inline]
pub(crate) fn within(field: &'static str, value: f64, largest: f64) -> Result<()> {
    if value.abs() <= largest { Ok(()) } else { Err(unusable(field, value.is_finite(), largest)) }
}

#[inline]
pub(crate) fn vector(field: &'static str, value: DVec3) -> Result<()> {
    vector_within(field, value, LARGEST)
}

#[inline]
pub(crate) fn vector_within(field: &'static str, value: DVec3, largest: f64) -> Result<()> {
    let fits = value.abs().cmple(DVec3::splat(largest)).all();
    if fits { Ok(()) } else { Err(unusable(field, value.is_finite(), largest)) }
}

pub(crate) fn planar(field: &'static str, value: DVec2) -> Result<()> {
    vector(field, value.extend(0.0))
}

#[inline]
pub(crate) fn non_negative(field: &'static str, value: f64) -> Result<()> {
    number(field, value)?;
    if value >= 0.0 { Ok(()) } else { Err(too_small(field, value, "0 or more")) }
}

#[inline]
pub(crate) fn positive(field: &'static str, value: f64) -> Result<()> {
    positive_within(field, value, LARGEST)
}

#[inline]
pub(crate) fn positive_within(field: &'static str, value: f64, largest: f64) -> Result<()> {
    within(field, value, largest)?;
    if value >= SMALLEST { Ok(()) } else { Err(too_small(field, value, "more than 0")) }
}

pub(crate) fn count(field: &'static str, value: usize, least: usize, most: usize) -> Result<()> {
    if value < least {
        Err(Error::invalid(field, format!("`{field}` has too few entries: {value}, and it needs {least}.")))
    } else if value > most {
        Err(Error::limit(field, format!("`{field}` has too many entries: {value}, and the limit is {most}.")))
    } else {
        Ok(())
    }
}

/// The same, for a field that is itself a number.
pub(crate) fn whole(field: &'static str, value: usize, least: usize, most: usize) -> Result<()> {
    if value < least {
        Err(Error::invalid(field, format!("`{field}` must be at least {least}, not {value}.")))
    } else if value > most {
        Err(Error::limit(field, format!("`{field}` can be at most {most}, not {value}.")))
    } else {
        Ok(())
    }
}

/// The unit vector along `value`.
pub(crate) fn direction(field: &'static str, value: DVec3) -> Result<DVec3> {
    vector(field, value)?;
    flushed(value).try_normalize().ok_or_else(|| {
        Error::invalid(field, format!("`{field}` must point somewhere, such as [0, 1] or [0, 0, 1]."))
    })
}

/// Zero in place of a vanishing vector, such as a velocity that a game has damped for minutes.
#[inline]
pub(crate) fn flushed(value: DVec3) -> DVec3 {
    if value.length_squared() < SMALLEST * SMALLEST { DVec3::ZERO } else { value }
}

#[cold]
fn unusable(field: &'static str, finite: bool, largest: f64) -> Error {
    if finite {
        let exponent = largest.log10().round();
        Error::limit(field, format!("`{field}` must be within ±1e{exponent}; use larger units."))
    } else {
        Error::invalid(field, format!("`{field}` must be finite, not NaN or infinity."))
    }
}

#[cold]
fn too_small(field: &'static str, value: f64, bound: &str) -> Error {
    if value > 0.0 {
        Error::limit(field, format!("`{field}` must be at least 1e-30; use smaller units."))
    } else {
        Error::invalid(field, format!("`{field}` must be {bound}."))
    }
}
