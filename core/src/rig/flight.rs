//! A sail's loads through time.
//!
//! Everything slow is worked out once a beat. A tick only reads a point on the straight line
//! between one beat's loads and the next's.

use serde::{Deserialize, Serialize};

use super::measure::{Real, ZERO, between, fraction};
use super::sail::{Loads, Sail};
use super::storm::BEAT;
use super::{Cause, Newtons, Weather};
use crate::Ticks;
use crate::limits::CORNERS;

/// The water that a sail is holding, in 65,536ths of all that it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pond(u16);

impl Pond {
    /// How full it is, from 0 to 1.
    pub(super) fn fullness(self) -> Real {
        Real::from_bits(self.0.into())
    }
}

/// One beat of a sail's flight.
#[derive(Clone, Debug)]
pub(super) struct Flight {
    pub(super) sail: Sail,
    /// The weather at the start of the beat.
    pub(super) weather: Weather,
    /// The weather at its end.
    pub(super) coming: Weather,
    still: Loads,
    wind: Loads,
    coming_wind: Loads,
}

impl Flight {
    pub(super) fn new(sail: Sail, pond: Pond, weather: Weather, coming: Weather) -> Self {
        Self {
            still: sail.still_loads(pond.fullness()),
            wind: sail.wind_loads(&weather),
            coming_wind: sail.wind_loads(&coming),
            sail,
            weather,
            coming,
        }
    }

    /// Flies `sail` through a whole `script` with nothing breaking, showing each beat to `watch`.
    pub(super) fn hands_off(
        sail: Sail,
        mut script: impl Iterator<Item = Weather>,
        mut watch: impl FnMut(&Self),
    ) {
        let (Some(first), Some(second)) = (script.next(), script.next()) else { return };
        let mut pond = Pond::default();
        let mut flight = Self::new(sail, pond, first, second);
        watch(&flight);
        for coming in script {
            flight.next_beat(&mut pond, coming);
            watch(&flight);
        }
    }

    /// Adds this beat's rain to `pond`, and starts a beat that ends in `coming`.
    pub(super) fn next_beat(&mut self, pond: &mut Pond, coming: Weather) {
        let gathered = (self.sail.gathers * fraction(self.weather.rain)).to_bits();
        if gathered > 0 {
            pond.0 = pond.0.saturating_add(gathered.try_into().unwrap_or(u16::MAX));
            self.still = self.sail.still_loads(pond.fullness());
        }
        (self.weather, self.wind) = (self.coming, self.coming_wind);
        (self.coming, self.coming_wind) = (coming, self.sail.wind_loads(&coming));
    }

    /// The load on `corner`, `phase` ticks into the beat.
    pub(super) fn load(&self, corner: usize, phase: u16) -> Newtons {
        let wind = between(self.wind[corner], self.coming_wind[corner], phase, BEAT.0);
        self.with_wind(corner, wind)
    }

    /// The load that `weather` would put on each corner of the sail as it is now.
    pub(super) fn loads_in(&self, weather: &Weather) -> [Newtons; CORNERS] {
        let wind = self.sail.wind_loads(weather);
        core::array::from_fn(|corner| self.with_wind(corner, wind[corner]))
    }

    fn with_wind(&self, corner: usize, wind: i32) -> Newtons {
        Newtons((self.still[corner] + wind).clamp(0, u16::MAX.into()) as u16)
    }

    /// The greatest load on `corner` during the beat.
    pub(super) fn peak(&self, corner: usize) -> Newtons {
        self.load(corner, 0).max(self.load(corner, BEAT.0 - 1))
    }

    /// What took `corner` of a whole sail to a `load` past its `limit`.
    pub(super) fn blame(&self, corner: usize, load: Newtons, limit: Newtons) -> Cause {
        let excess = i32::from(load.0) - i32::from(limit.0);
        let water = self.still[corner] - self.sail.still_loads(ZERO)[corner];
        let flogging = self.wind[corner] - self.sail.quiet().wind_loads(&self.weather)[corner];
        let calm = self.sail.wind_loads(&Weather { shock: None, ..self.weather })[corner];
        if self.wind[corner] - calm >= excess.max(1) {
            Cause::Struck
        } else if water >= excess && water >= flogging {
            Cause::Pond
        } else if flogging >= excess {
            Cause::Flogging
        } else {
            Cause::Wind
        }
    }

    /// Raises each of `peaks` to this beat's, where that is greater.
    pub(super) fn raise(&self, peaks: &mut [Newtons; CORNERS]) {
        for (corner, peak) in peaks.iter_mut().enumerate() {
            *peak = self.peak(corner).max(*peak);
        }
    }
}

/// How long a corner has been past its limit without a break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Strain(pub(super) Ticks);

impl Strain {
    /// Takes one tick of `load`.
    pub(super) fn bear(&mut self, load: Newtons, limit: Newtons) {
        self.0 = if load > limit { self.0 + Ticks::ONE } else { Ticks::ZERO };
    }
}
