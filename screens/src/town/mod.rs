//! The town: its map and overlays, the price chart, the morning paper, and ways to spend money.

mod buildings;
mod chart;
mod column;
mod controls;
mod districts;
mod ground;
mod headline;
mod inspector;
mod light;
mod map;
mod offers;
mod overlays;
mod page;
mod paper;
mod radar;
mod refusal;
mod scenery;
mod survey;
mod traffic;

use callout_core::limits::RADAR_DAYS;
use callout_core::season::Game;
use callout_core::town::{Event, Good, Resource, Store, Warning};
use heapless::Vec;

pub use self::offers::Errand;
use self::offers::Offers;
use self::page::{Page, Panes, Subject};
use self::paper::Edition;
use self::radar::Salvo;
use self::survey::Survey;
use crate::engine::gfx::{Canvas, Point};
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::ui::Focus;
use crate::engine::words::Words;
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;

/// Milliseconds between the frames of the map's animation.
const STEP_MS: u32 = 50;

/// The town screen.
///
/// It keeps what it draws in a small form of its own, because a handheld draws each frame in many
/// bands and cannot decode the town for each of them.
pub struct TownScreen {
    layout: Layout,
    page: Page,
    /// Whether it is only the paper, as it lands at dawn.
    is_morning_paper: bool,
    survey: Survey,
    /// The building, district and warning that the cursor rests on, by [`Subject`].
    picked: [u8; 3],
    /// What the pointer is over.
    hovered: Option<u8>,
    /// The resource on the chart and, unless it is energy, on the stock overlay.
    resource: Resource,
    /// Whether the buttons work the panel and not the map.
    is_engaged: bool,
    focus: Focus,
    /// The point of the map at the top left of its pane.
    camera: Point,
    offers: Offers,
    /// The picked district's stores.
    stores: Vec<Store, { Good::ALL.len() }>,
    warnings: Vec<Warning, RADAR_DAYS>,
    has_radar: bool,
    salvo: Option<Salvo>,
    edition: Edition,
    since_step_ms: u32,
}

impl TownScreen {
    /// The scene as the morning paper, from which A goes on to the board and X opens the map.
    pub fn morning_paper(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        let mut scene = Self::surveyed(game, layout, words);
        (scene.page, scene.is_morning_paper) = (Page::News, true);
        scene
    }

    /// The scene with nothing in its panel, whose prices are slow to work out.
    fn surveyed(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        let mut scene = Self {
            layout,
            page: Page::Town,
            is_morning_paper: false,
            survey: Survey::default(),
            picked: [0; 3],
            hovered: None,
            resource: Resource::Steel,
            is_engaged: false,
            focus: Focus::default(),
            camera: Point::zero(),
            offers: Offers::new(),
            stores: Vec::new(),
            warnings: Vec::new(),
            has_radar: false,
            salvo: None,
            edition: Edition::set(game, layout, words),
            since_step_ms: 0,
        };
        scene.refresh_map(game, words);
        scene.pick_near(map::MIDDLE);
        scene.camera = scene.camera_goal();
        scene
    }

    /// Reads again all that money can change on the map.
    fn refresh_map(&mut self, game: &Game<'_>, words: Words<'_>) {
        self.survey.take(game, self.good(), words);
        self.warnings = game.town().warnings();
        self.has_radar = game.town().has_radar();
    }

    fn refresh_panel(&mut self, game: &Game<'_>) {
        self.stores.clear();
        if self.page == Page::Stock
            && let Some(district) = game.town().districts().get(self.pick(Subject::District))
        {
            self.stores.extend(Good::ALL.map(|good| district.store(good)));
        }
        self.offers = self.list_offers(game);
    }

    fn pick(&self, subject: Subject) -> usize {
        self.picked[subject as usize].into()
    }

    fn good(&self) -> Good {
        self.resource.good().unwrap_or(Good::Steel)
    }

    fn panes(&self) -> Panes {
        Panes::of(self.layout)
    }

    fn is_map_hidden(&self) -> bool {
        self.is_engaged && !self.layout.is_wide()
    }

    /// Whether the panel is up: always on a wide screen, and in place of the map on a small one.
    fn shows_panel(&self) -> bool {
        self.layout.is_wide() || self.is_engaged
    }
}

impl TownScreen {
    /// As it opens from the board.
    pub fn open(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        let mut scene = Self::surveyed(game, layout, words);
        scene.refresh_panel(game);
        scene
    }
}

impl Screen<Game<'_>, Errand, Event> for TownScreen {
    fn input(&mut self, input: Input, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        self.respond(input, game, cx);
    }

    fn hear(&mut self, event: Event, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        cx.cue(Cue::Till);
        match event {
            Event::Fired { worked, .. } => {
                self.salvo = Some(Salvo::new(worked));
                cx.cue(Cue::WindUp);
            }
            Event::HardwareBought => cx.cue(Cue::Truck),
            Event::RepairFunded(_) | Event::Hardened(_) | Event::Built(_) => cx.cue(Cue::Hammer),
            _ => cx.cue(Cue::Hammer),
        }
        // The list of offers has changed under the focus, so one more press must not buy the next.
        self.is_engaged = false;
        self.refresh_map(game, cx.frame.words);
        self.refresh_panel(game);
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'_>, cx: &mut Context<'_, Errand>) {
        if self.page.subject().is_none() {
            return;
        }
        self.survey.grow_wild();
        if self.pan(elapsed_ms) {
            cx.redraw();
        }
        if let Some(salvo) = &mut self.salvo {
            salvo.fly(elapsed_ms, cx);
        }
        self.since_step_ms += elapsed_ms;

        if self.since_step_ms >= STEP_MS {
            self.since_step_ms %= STEP_MS;
            if !self.is_map_hidden() {
                cx.redraw();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, game: &Game<'_>, frame: &Frame<'_>) {
        let controls = self.controls();
        match self.page {
            Page::News => self.draw_paper(canvas, game),
            Page::Prices => self.draw_prices(canvas, game),
            Page::Town | Page::Damage | Page::Stock | Page::Power | Page::Freight | Page::Radar => {
                self.draw_map(canvas, game, frame);
                self.draw_panel(canvas, game, frame);
            }
        }
        self.draw_tabs(canvas, game);
        controls.draw_hints(canvas, self.focus, frame);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_scene_fits_its_share_of_memory() {
        assert!(size_of::<super::TownScreen>() <= 3 * 1024);
    }
}
