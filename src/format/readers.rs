//! The list of readers. Each knows one way to write a maze, and nothing of the others.

use super::{
    Form, Format, ReadOptions, bitmask, cell_list, contest::Contest, donut, export::Export, graph,
    grid, image, json_cells, json_walls, lines, micromouse, movingai, native, proposal::Proposal,
    rooms, signature::is_picture, source::Source, template::Body, two_walls, underscores, walls,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    Picture,
    MouseBytes,
    Graph,
    Mazescope,
    MovingAi,
    Rooms,
    Donut,
    JsonCells,
    JsonWalls,
    CellList,
    WallList,
    Underscores,
    LineArt,
    Bitmask,
    TwoWalls,
    Grid,
}

impl Reader {
    /// The order decides nothing but ties. The grid is last because it has the most to propose,
    /// and a good proposal before it saves that work.
    const ALL: [Self; 16] = [
        Self::Picture,
        Self::MouseBytes,
        Self::Graph,
        Self::Mazescope,
        Self::MovingAi,
        Self::Rooms,
        Self::Donut,
        Self::JsonCells,
        Self::JsonWalls,
        Self::CellList,
        Self::WallList,
        Self::Underscores,
        Self::LineArt,
        Self::Bitmask,
        Self::TwoWalls,
        Self::Grid,
    ];

    /// The readers that compete. If the user or the file names a format, it has no rivals.
    pub fn all_for(source: &Source<'_>, options: &ReadOptions) -> Vec<Self> {
        let all = Self::ALL.into_iter();
        if let Some(form) = options.from {
            return all
                .filter(|reader| reader.forms().contains(&form))
                .collect();
        }
        if let Some(named) = all.clone().find(|it| it.is_named_in(source) == Some(true)) {
            return vec![named];
        }
        let names_symbols = !options.wall.is_empty() || options.costs || options.asks_for_links();
        all.filter(|reader| reader.is_named_in(source).is_none())
            .filter(|&reader| !names_symbols || matches!(reader, Self::Grid | Self::WallList))
            .collect()
    }

    /// What `--from` calls it.
    fn forms(self) -> &'static [Form] {
        match self {
            Self::Picture => &[Form::Image],
            Self::Graph => &[Form::Graph],
            Self::Mazescope => &[Form::Text(Format::Mazescope)],
            Self::MovingAi => &[Form::Text(Format::MovingAi)],
            Self::Rooms => &[Form::Rooms],
            Self::Donut => &[Form::Donut],
            Self::JsonCells => &[Form::CellObjects],
            Self::CellList => &[Form::CellList],
            Self::JsonWalls | Self::WallList => &[Form::Text(Format::Walls)],
            Self::Underscores | Self::LineArt => &[Form::Text(Format::Lines)],
            Self::MouseBytes | Self::Bitmask | Self::TwoWalls => &[Form::Bitmask],
            Self::Grid => &[Form::Text(Format::Digits), Form::Text(Format::Stars)],
        }
    }

    /// Whether the file says that it has this format, or None if the format has no way to say so.
    fn is_named_in(self, source: &Source<'_>) -> Option<bool> {
        match self {
            Self::Picture => Some(is_picture(source.bytes)),
            Self::MouseBytes => Some(source.text.is_empty() && !source.bytes.is_empty()),
            Self::Graph => Some(graph::recognises(source.text)),
            Self::Mazescope => Some(native::recognises(&source.lines)),
            Self::MovingAi => Some(movingai::recognises(&source.lines)),
            Self::Rooms => Some(rooms::recognises(&source.lines)),
            Self::Donut => Some(donut::recognises(&source.lines)),
            Self::WallList if walls::is_labelled(&source.lines) => Some(true),
            _ => None,
        }
    }

    pub fn reads_tables(self) -> bool {
        matches!(self, Self::Bitmask | Self::TwoWalls | Self::Grid)
    }

    pub async fn propose<'t>(self, source: &Source<'t>, contest: &mut Contest<'t>) {
        let lines = &source.lines;
        let context = &mut contest.context;
        let whole = |outcome: Result<_, _>, export| {
            let outcome = outcome.map(|unplaced| (unplaced, Body::Whole(export)));
            Some(Proposal::new(
                self.forms()[0],
                0..source.text.len(),
                outcome,
            ))
        };
        let proposal = match self {
            Self::Graph => whole(graph::read(context), Export::Graph),
            Self::Mazescope => whole(
                native::read(lines, context).await,
                Export::Text(Format::Mazescope),
            ),
            Self::MovingAi => whole(
                movingai::read(lines, context).await,
                Export::Text(Format::MovingAi),
            ),
            Self::Rooms => rooms::propose(lines, context),
            Self::Donut => donut::propose(lines, context),
            Self::MouseBytes => micromouse::propose(source.bytes, context),
            Self::JsonCells => json_cells::propose(source, context),
            Self::JsonWalls => json_walls::propose(source, context),
            Self::CellList => cell_list::propose(lines, context),
            Self::Underscores => underscores::propose(lines, context),
            Self::Bitmask => source
                .tables
                .iter()
                .find_map(|it| bitmask::propose(it, context)),
            Self::TwoWalls => source
                .tables
                .iter()
                .find_map(|it| two_walls::propose(it, context)),
            // These have several proposals, and enter each as they make it.
            Self::Picture => return image::propose(source.bytes, contest).await,
            Self::WallList => return walls::propose(lines, contest).await,
            Self::LineArt => return lines::propose(lines, contest).await,
            Self::Grid => return grid::propose(source, contest).await,
        };
        if let Some(proposal) = proposal {
            contest.enter(proposal).await;
        }
    }
}
