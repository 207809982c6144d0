//! Showing a run one frame at a time: in place on a terminal, or one after another anywhere.

use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use crossterm::{
    cursor, event, execute, queue,
    style::{Color, Print, ResetColor, SetForegroundColor},
    terminal::{self, Clear, ClearType},
};

use super::console;
use crate::{
    maze::{Cell, grid::Grid},
    picture::{Blocks, Glyph, TextFloor, TextPicture},
    support::{
        interrupt::{self, Cleanup, Response},
        output,
    },
};

/// The lines that a frame needs beside the picture.
const OTHER_LINES: u32 = 4;

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct PaceArgs {
    /// Print every frame, one after another
    #[arg(long)]
    steps: bool,
    /// Wait for Enter after each step
    #[arg(long)]
    pause: bool,
    /// Steps a second on a terminal [default: 15, or as many as finish in 10 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    speed: Option<u32>,
}

impl PaceArgs {
    /// Whether frames were asked for, and are not just the terminal's default.
    pub fn is_given(self) -> bool {
        self.steps || self.pause || self.speed.is_some()
    }

    /// Refuses to show frames of a grid that text cannot draw.
    pub fn check(self, grid: Grid) -> anyhow::Result<()> {
        anyhow::ensure!(
            grid == Grid::Square || !self.is_given(),
            "text cannot draw the steps of a {grid} maze; watch them in the game, or film them with `mazescope record`"
        );
        Ok(())
    }
}

/// The lines that one frame takes.
fn frame_height(blocks: &Blocks<'_>) -> u32 {
    let floors = TextFloor::all_of(blocks);
    floors.iter().map(TextFloor::height).sum::<u32>() + OTHER_LINES
}

pub(super) fn fits_terminal(blocks: &Blocks<'_>) -> bool {
    let (cols, rows) = match terminal::size() {
        Ok((cols, rows)) if cols > 0 && rows > 0 => (cols, rows),
        _ => (80, 24),
    };
    blocks.cols() <= cols.into() && frame_height(blocks) <= rows.into()
}

/// Shows frames on standard output. Dropping it restores the terminal.
pub(super) struct Animation {
    /// Whether each frame overwrites the last, on a screen of its own.
    in_place: bool,
    pause: bool,
    speed: Option<u32>,
    delay: Duration,
    _cleanup: Option<Cleanup>,
}

fn leave_screen() {
    let _ = execute!(
        io::stdout(),
        ResetColor,
        cursor::Show,
        terminal::LeaveAlternateScreen
    );
}

impl Animation {
    /// `None` if only the last frame is wanted, or there is no room for the others.
    pub fn open(pace: PaceArgs, blocks: &Blocks<'_>) -> io::Result<Option<Self>> {
        let in_place = console::is_terminal() && !pace.steps;
        if in_place && !fits_terminal(blocks) {
            let cols = blocks.cols();
            let rows = frame_height(blocks);
            console::note(&format!(
                "animating this maze needs a terminal of {cols} columns and {rows} lines; enlarge it, use -o, or open the maze in the game"
            ));
            return Ok(None);
        }
        if !(in_place || pace.steps || pace.pause) {
            return Ok(None);
        }
        let mut cleanup = None;
        if in_place {
            interrupt::set_signal_handler(|_| Response::Exit);
            cleanup = Some(interrupt::hold_signals().clean_up_by(|| {
                // The lock is kept, so that no late frame lands on the restored screen.
                std::mem::forget(io::stdout().lock());
                leave_screen();
            }));
            execute!(
                io::stdout(),
                terminal::EnterAlternateScreen,
                cursor::Hide,
                Clear(ClearType::All)
            )?;
        }
        Ok(Some(Self {
            in_place,
            pause: pace.pause,
            speed: pace.speed,
            delay: Duration::ZERO,
            _cleanup: cleanup,
        }))
    }

    pub fn is_in_place(&self) -> bool {
        self.in_place
    }

    /// Sets the pace for a run of `steps`, and returns the steps that one frame should cover.
    pub fn pace(&mut self, steps: u64) -> u64 {
        const MOST_FRAMES_A_SECOND: u64 = 500;
        let speed = self.speed.map_or((steps / 10).max(15), u64::from);
        let stride = if self.in_place && !self.pause {
            speed.div_ceil(MOST_FRAMES_A_SECOND)
        } else {
            1
        };
        self.delay = Duration::from_secs_f64(stride as f64 / speed as f64);
        stride
    }

    pub fn show(
        &mut self,
        title: &str,
        picture: &TextPicture<'_>,
        caption: &str,
    ) -> io::Result<()> {
        let mut frame = Vec::new();
        if self.in_place {
            self.draw(title, picture, caption, &mut frame)?;
        } else {
            writeln!(frame, "{title}")?;
            picture.write(&mut frame)?;
            writeln!(frame, "{caption}\n")?;
        }
        let mut out = output::standard_output();
        out.write_all(&frame)?;
        out.flush()?;
        if self.pause {
            self.pause = wait_for_enter();
        } else if self.in_place {
            std::thread::sleep(self.delay);
        }
        Ok(())
    }

    /// Leaves the last frame on the screen for a moment.
    pub fn hold(&self) {
        if self.in_place && !self.pause {
            std::thread::sleep((self.delay * 15).min(Duration::from_secs(1)));
        }
    }

    /// Overwrites the last frame line by line, because erasing it first would flicker.
    fn draw(
        &self,
        title: &str,
        picture: &TextPicture<'_>,
        caption: &str,
        frame: &mut Vec<u8>,
    ) -> io::Result<()> {
        let width = terminal::size().map_or(80, |(cols, _)| usize::from(cols).max(20));
        let clipped = |text: &str| text.chars().take(width - 1).collect::<String>();
        let end_line = Clear(ClearType::UntilNewLine);
        let next_line = cursor::MoveToNextLine(1);
        queue!(frame, cursor::MoveTo(0, 0))?;
        queue!(frame, Print(clipped(title)), end_line, next_line)?;
        for TextFloor { heading, rows } in TextFloor::all_of(picture.blocks) {
            if let Some(heading) = heading {
                queue!(frame, Print(clipped(&heading)), end_line, next_line)?;
            }
            for row in rows {
                draw_row(picture, row, frame)?;
                if (picture.blocks.cols() as usize) < width {
                    queue!(frame, end_line)?;
                }
                queue!(frame, next_line)?;
            }
        }
        queue!(frame, Print(clipped(caption)), end_line, next_line)?;
        if self.pause {
            queue!(frame, Print(clipped("Enter: next step   Ctrl-C: quit")))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))
    }
}

fn draw_row(picture: &TextPicture<'_>, row: u32, frame: &mut Vec<u8>) -> io::Result<()> {
    let is_coloured = console::wants_colour();
    let glyphs: Vec<Glyph> = (0..picture.blocks.cols())
        .map(|col| picture.glyph(Cell::new(row, col)))
        .collect();
    for run in glyphs.chunk_by(|a, b| a == b) {
        let text = char::from(run[0].byte()).to_string().repeat(run.len());
        match colour_of(run[0]) {
            Some(colour) if is_coloured => {
                queue!(frame, SetForegroundColor(colour), Print(text), ResetColor)?;
            }
            _ => queue!(frame, Print(text))?,
        }
    }
    Ok(())
}

fn colour_of(glyph: Glyph) -> Option<Color> {
    match glyph {
        Glyph::Visited => Some(Color::DarkCyan),
        Glyph::Lit | Glyph::Sign { is_lit: true, .. } => Some(Color::Yellow),
        Glyph::Sign { .. } => Some(Color::Magenta),
        _ => None,
    }
}

/// Returns false once there is nothing left to read, so that the run goes on without pauses.
fn wait_for_enter() -> bool {
    if let Ok(1..) = io::stdin().read_line(&mut String::new()) {
        return true;
    }
    // The maze itself may have come through standard input, with the keyboard still there.
    if !io::stdin().is_terminal() && console::is_terminal() {
        while let Ok(event) = event::read() {
            if event
                .as_key_press_event()
                .is_some_and(|key| key.code.is_enter())
            {
                return true;
            }
        }
    }
    false
}

impl Drop for Animation {
    fn drop(&mut self) {
        if self.in_place {
            leave_screen();
        }
    }
}
