//! The player's figure.

use super::{ColouredFigure, Palette, Rgb, pen::MarkerPen};
use crate::maze::grid::{Bearing, Point};

/// How the player's eyes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expression {
    Looking(Bearing),
    Wincing,
    Beaming,
}

impl MarkerPen {
    /// A mouse, face on. A rim sets it off from its trail, which has the same colour.
    pub(super) fn player(&self, expression: Expression, palette: &Palette) -> Vec<ColouredFigure> {
        const WHITE: Rgb = Rgb([255; 3]);
        const DARK: Rgb = Rgb([0x1c, 0x10, 0x22]);
        const BOTH_SIDES: [f64; 2] = [-1.0, 1.0];
        let head = self.moved(Point::new(0.0, 0.05));
        let ears = BOTH_SIDES.map(|side| self.moved(Point::new(side * 0.24, -0.22)));
        let mut figures = Vec::new();
        for (rim, colour) in [(0.045, palette.backdrop), (0.0, palette.path)] {
            figures.extend(ears.iter().map(|ear| ear.disc(0.16 + rim, colour)));
            figures.push(head.disc(0.32 + rim, colour));
        }
        let lining = palette.path.mix(WHITE, 0.6);
        for ear in &ears {
            figures.push(ear.moved(Point::new(0.0, -0.02)).disc(0.08, lining));
        }
        let gaze = match expression {
            Expression::Looking(bearing) => bearing.way(),
            _ => Point::ZERO,
        };
        let face = head.moved(gaze * 0.055);
        for side in BOTH_SIDES {
            let eye = face.moved(Point::new(side * 0.12, -0.04));
            let shut = |points: [[f64; 2]; 3]| eye.line(&points.map(Point::from), 0.05, DARK);
            match expression {
                Expression::Looking(_) => figures.extend([
                    eye.disc(0.1, WHITE),
                    eye.moved(gaze * 0.04).disc(0.058, DARK),
                ]),
                Expression::Wincing => {
                    let outer = side * 0.05;
                    figures.push(shut([[outer, -0.06], [-outer, 0.0], [outer, 0.06]]));
                }
                Expression::Beaming => {
                    figures.push(shut([[-0.06, 0.03], [0.0, -0.04], [0.06, 0.03]]));
                }
            }
        }
        figures.push(face.moved(Point::new(0.0, 0.14)).disc(0.045, DARK));
        figures
    }
}
