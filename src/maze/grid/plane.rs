//! Points, rectangles and lines on the plane.

/// A place on the plane: x to the right and y down. In a maze, neighbours are about 1 apart.
pub(crate) type Point = glam::DVec2;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn around(centre: Point, size: Point) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    /// The smallest area that holds all of `points`.
    pub fn spanning(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        Self {
            min: points.iter().copied().fold(first, Point::min),
            max: points.iter().copied().fold(first, Point::max),
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn moved(self, by: Point) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }

    pub fn contains(self, point: Point) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }
}

/// A straight line, or an arc of at most a quarter of a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub from: Point,
    pub to: Point,
    /// The centre of an arc.
    pub hub: Option<Point>,
}

impl Segment {
    pub fn straight(from: Point, to: Point) -> Self {
        Self {
            from,
            to,
            hub: None,
        }
    }

    /// The angle that it turns through, positive if clockwise.
    pub fn turn(self) -> f64 {
        self.hub
            .map_or(0.0, |hub| (self.from - hub).angle_to(self.to - hub))
    }

    /// The point about `share` of the way along it.
    pub fn at(self, share: f64) -> Point {
        let on_chord = self.from.lerp(self.to, share);
        self.hub.map_or(on_chord, |hub| {
            hub + (on_chord - hub).normalize_or_zero() * self.from.distance(hub)
        })
    }

    pub fn middle(self) -> Point {
        self.at(0.5)
    }

    /// About how far along it `point` lies, from 0 to 1.
    #[inline]
    pub fn share_nearest(self, point: Point) -> f64 {
        let chord = self.to - self.from;
        ((point - self.from).dot(chord) / chord.length_squared()).clamp(0.0, 1.0)
    }

    #[inline]
    pub fn distance_to(self, point: Point) -> f64 {
        let Some(hub) = self.hub else {
            return self.at(self.share_nearest(point)).distance(point);
        };
        let from = self.from - hub;
        let to = self.to - hub;
        let point = point - hub;
        let sense = from.perp_dot(to);
        if from.perp_dot(point) * sense >= 0.0 && point.perp_dot(to) * sense >= 0.0 {
            (point.length() - from.length()).abs()
        } else {
            point.distance(from).min(point.distance(to))
        }
    }

    /// A rectangle that holds it.
    pub fn bounds(self) -> Area {
        let bulge = self.middle().distance(self.from.midpoint(self.to));
        Area::spanning(&[self.from, self.to]).grown(bulge)
    }

    /// Scaled about zero, and then moved.
    pub fn placed(self, scale: f64, origin: Point) -> Self {
        let place = |point: Point| origin + point * scale;
        Self {
            from: place(self.from),
            to: place(self.to),
            hub: self.hub.map(place),
        }
    }

    /// The inner control points of the cubic curve that follows an arc to a part in a thousand.
    pub fn handles(self) -> Option<[Point; 2]> {
        let hub = self.hub?;
        let reach = (self.turn() / 4.0).tan() * 4.0 / 3.0;
        Some([
            self.from + (self.from - hub).perp() * reach,
            self.to - (self.to - hub).perp() * reach,
        ])
    }
}
