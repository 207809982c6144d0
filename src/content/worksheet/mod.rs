//! Worksheets and their keys: choosing mazes that are alike, and setting each on a page.

mod choice;
mod drawing;
mod exercise;
mod id;
mod ink;
mod page;
mod table;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use {
    choice::choose,
    exercise::{Difficulty, Exercise},
    id::Id,
    ink::Edition,
    page::{Booklet, Paper},
    task::{Task, TaskSource},
};
