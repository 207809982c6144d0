//! What happened to each cell in a whole run. It is kept once, so that checkpoints stay small.

use super::{
    Container, ContainerKind, Jump, Report, Scan, Tracks,
    stamps::{NEVER, StampTable, Stamps},
};
use crate::{
    maze::{
        Arrival, CellId,
        grid::{Grid, Lattice},
    },
    support::sparse_array::SparseArray,
};

pub(crate) struct Record {
    stamps: StampTable,
    /// A cell that has just come out. It is stamped once the step has had its chance to visit it.
    leaving: Option<CellId>,
    has_scans: bool,
    /// For each cell that a jump lands on, the cell that it left and its first move.
    pub departures: SparseArray<Arrival>,
    pub tracks: Tracks,
    pub chart: Chart,
    /// The steps whose current cell is not next to the one before.
    pub leaps: u32,
    current: CellId,
    lattice: Lattice,
    step: u32,
    /// False for a walk, which drops cells and adds them again more often than two stamps can record.
    stamps_container: bool,
}

impl Record {
    pub fn new(lattice: Lattice, kind: ContainerKind) -> Self {
        let size = lattice.size;
        Self {
            stamps: StampTable::new(size),
            leaving: None,
            has_scans: false,
            departures: SparseArray::default(),
            tracks: Tracks::new(size),
            chart: Chart::default(),
            leaps: 0,
            current: CellId::FIRST,
            lattice,
            step: 0,
            stamps_container: kind != ContainerKind::Walk,
        }
    }

    #[inline(always)]
    pub fn stamps(&self, cell: CellId) -> Stamps {
        self.stamps.of(cell)
    }

    /// In reading order.
    pub fn all_stamps(&self) -> impl Iterator<Item = Stamps> {
        self.lattice.size.ids().map(|cell| self.stamps(cell))
    }

    #[inline]
    fn stamp_leaving(&mut self) {
        if let Some(cell) = self.leaving.take() {
            self.stamps.remove(cell, self.step);
        }
    }

    pub fn has_scans(&self) -> bool {
        self.has_scans
    }

    /// The step at which a scan first passes a cell.
    #[inline]
    pub fn scanned(&self, cell: CellId) -> u32 {
        self.stamps.scanned(cell)
    }

    /// The step at which a cell is first visited or scanned.
    #[inline]
    pub fn reached(&self, cell: CellId) -> u32 {
        self.stamps.visited(cell).min(self.scanned(cell))
    }

    /// Notes that what is left in the container never comes out, even if a duplicate did.
    pub fn close(&mut self, container: &dyn Container) {
        for cell in container.cells(1) {
            self.stamps.remove(cell, NEVER);
        }
    }
}

impl Report for Record {
    const WANTS_SCANS: bool = true;

    #[inline]
    fn at(&mut self, cell: CellId) {
        let apart = cell.0.abs_diff(self.current.0);
        let Lattice { grid, size, .. } = self.lattice;
        let is_leap = match grid {
            Grid::Circle => {
                let from = size.cell(self.current);
                apart > 0 && self.lattice.side_to(from, size.cell(cell)).is_none()
            }
            _ => apart > 1 && apart.abs_diff(size.cols()) > 1,
        };
        self.leaps += u32::from(is_leap);
        self.current = cell;
    }
    #[inline]
    fn added(&mut self, cell: CellId) {
        if self.stamps_container {
            self.stamps.add(cell, self.step);
        }
    }
    #[inline]
    fn removed(&mut self, cell: CellId) {
        self.stamp_leaving();
        self.leaving = Some(cell);
    }
    #[inline]
    fn visited(&mut self, arrival: Arrival) {
        self.stamps.visit(arrival.cell(), self.step);
        self.tracks.visited(arrival);
    }
    fn scanned(&mut self, scan: Scan) {
        self.has_scans = true;
        for cell in scan.cells() {
            self.stamps.scan(self.lattice.size.id(cell), self.step);
        }
    }
    #[inline]
    fn jumped(&mut self, jump: Jump) {
        self.departures.set(jump.to.index(), jump.departure);
    }
    #[inline]
    fn step_began(&mut self) {
        self.step += 1;
    }
    #[inline]
    fn step_ended(&mut self, waiting: usize) {
        self.stamp_leaving();
        self.chart.note(self.step, waiting as u32);
    }
}

/// The container's size over a run, in a bounded number of buckets.
#[derive(Default)]
pub(crate) struct Chart {
    peaks: Vec<u32>,
    /// A bucket holds `1 << shift` steps.
    shift: u32,
}

impl Chart {
    const BUCKETS: usize = 4096;

    #[inline]
    fn note(&mut self, step: u32, waiting: u32) {
        if (step >> self.shift) as usize == Self::BUCKETS {
            let pairs = self.peaks.chunks(2);
            self.peaks = pairs.map(|pair| pair[0].max(pair[1])).collect();
            self.shift += 1;
        }
        match self.peaks.get_mut((step >> self.shift) as usize) {
            Some(peak) => *peak = waiting.max(*peak),
            None => self.peaks.push(waiting),
        }
    }

    /// The most entries held from step `first` to step `last`, or 0 past the end.
    pub fn peak(&self, first: u32, last: u32) -> u32 {
        let bucket = |step: u32| (step >> self.shift) as usize;
        let until_last = self.peaks.iter().take(bucket(last).saturating_add(1));
        until_last.skip(bucket(first)).copied().max().unwrap_or(0)
    }
}
