//! The panels of the levels.

pub(super) mod badges;
mod brief;
mod map;
mod result;
mod suspects;

pub(super) use {brief::brief, map::map, result::result, suspects::suspects};
