//! The town: one map of what matters today, the market, the morning paper, and the docket that
//! says what a purchase will bring in.

mod books;
mod buildings;
mod chart;
mod column;
mod controls;
mod docket;
mod ground;
mod headline;
mod inspector;
mod light;
mod map;
mod market;
mod matters;
mod offers;
mod overlays;
mod page;
mod paper;
mod payoff;
mod radar;
mod refusal;
mod scenery;
mod sketch;
mod survey;
mod traffic;

use callout_core::limits::RADAR_DAYS;
use callout_core::profile::Lesson;
use callout_core::season::Game;
use callout_core::town::{Event, Good, Warning};
use heapless::Vec;

use self::docket::Docket;
use self::map::Stop;
use self::market::Bids;
use self::matters::Matters;
pub use self::offers::Errand;
use self::offers::Offers;
use self::page::{Page, Panes};
use self::paper::Edition;
use self::radar::Salvo;
use self::scenery::Scenery;
pub use self::sketch::draw_town;
use self::survey::Survey;
use crate::engine::gfx::{Canvas, Point, Rect};
use crate::engine::input::Input;
use crate::engine::layout::Layout;
use crate::engine::ui::Focus;
use crate::engine::words::Words;
use crate::screen::{Context, Frame, Screen};
use crate::sound::Cue;

/// Milliseconds between the frames of the map's animation.
const STEP_MS: u32 = 50;

/// Learnt by using the map, on the morning that the town first touches the player.
pub(crate) const MEET_THE_TOWN: Lesson = Lesson::town(0);

/// The town screen.
///
/// It keeps what it draws in a small form of its own, because a handheld draws each frame in many
/// bands and cannot decode the town for each of them.
pub struct TownScreen {
    layout: Layout,
    page: Page,
    /// Whether it is only the paper, as it lands at dawn.
    is_morning_paper: bool,
    /// Whether A led here from that paper, and so leads on. A run of presses must buy nothing.
    is_passing: bool,
    survey: Survey,
    /// The town's revision when the survey was taken.
    surveyed: u32,
    matters: Matters,
    /// What the cursor rests on.
    picked: Stop,
    /// What the pointer is over.
    hovered: Option<Stop>,
    /// The good that the market shows.
    good: Good,
    /// Whether the buttons work the map's panel and not the map.
    is_engaged: bool,
    focus: Focus,
    /// The point of the map at the top left of its pane.
    camera: Point,
    offers: Offers,
    bids: Bids,
    /// The purchase that is waiting to be confirmed.
    docket: Option<Docket>,
    warnings: Vec<Warning, RADAR_DAYS>,
    salvo: Option<Salvo>,
    edition: Edition,
    since_step_ms: u32,
}

impl TownScreen {
    /// The morning paper, from which A goes on to the board and X opens the map. It works out no
    /// more than its photograph needs, because it is part of the press that ends a day.
    pub fn morning_paper(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        let mut scene = Self {
            layout,
            page: Page::Paper,
            is_morning_paper: true,
            is_passing: false,
            survey: Survey::default(),
            surveyed: game.revisions().town,
            matters: Matters::default(),
            picked: Stop::Building(0),
            hovered: None,
            good: Good::Steel,
            is_engaged: false,
            focus: Focus::default(),
            camera: Point::zero(),
            offers: Offers::new(),
            bids: Bids::new(),
            docket: None,
            warnings: Vec::new(),
            salvo: None,
            edition: Edition::set(game, layout, words),
            since_step_ms: 0,
        };
        scene.survey.take(game.town());
        scene.survey.scenery =
            Scenery::grow(&scene.survey, game.pack(), scene.photographed(game.town()));
        scene
    }

    /// The map, on what matters most today.
    pub fn open(game: &Game<'_>, layout: Layout, words: Words<'_>) -> Self {
        let mut scene = Self::morning_paper(game, layout, words);
        scene.turn_to(Page::Map, game, words);
        scene
    }

    /// As [`Self::open`] would give it, later on the same morning. The scenery is not grown again,
    /// and the town is surveyed again only if it has changed.
    pub fn reopened(mut self, game: &Game<'_>, words: Words<'_>) -> Self {
        (self.good, self.docket, self.is_passing) = (Good::Steel, None, false);
        self.follow(game, words);
        if !self.is_morning_paper {
            self.find_what_matters(game);
        }
        self.turn_to(Page::Map, game, words);
        self
    }

    fn follow(&mut self, game: &Game<'_>, words: Words<'_>) {
        let revision = game.revisions().town;
        if core::mem::replace(&mut self.surveyed, revision) != revision {
            self.survey.take(game.town());
            self.survey.take_labels(game.town(), words);
            self.edition = Edition::set(game, self.layout, words);
        }
    }

    fn find_what_matters(&mut self, game: &Game<'_>) {
        self.refresh_matters(game);
        self.attend_to(0);
        self.camera = self.camera_goal();
    }

    fn turn_to(&mut self, page: Page, game: &Game<'_>, words: Words<'_>) {
        if core::mem::take(&mut self.is_morning_paper) {
            self.survey.scenery = Scenery::grow(&self.survey, game.pack(), scenery::MAP);
            self.survey.take_labels(game.town(), words);
            self.find_what_matters(game);
            let (Point { x, y }, pane) = (self.camera, self.panes().map);
            self.survey.grow_wild_in(Rect { x, y, ..pane });
        }
        (self.page, self.is_engaged, self.focus) = (page, false, Focus::default());
        (self.hovered, self.salvo, self.edition.page) = (None, None, 0);
        self.refresh_panel(game);
    }

    fn refresh_matters(&mut self, game: &Game<'_>) {
        self.warnings = game.town().warnings();
        self.matters.take(game, &self.survey, &self.warnings);
    }

    fn refresh_panel(&mut self, game: &Game<'_>) {
        self.offers = self.list_offers(game);
        if self.page == Page::Market {
            self.bids = game.town().bids(self.good).into_iter().take(self.bid_rows()).collect();
        }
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

impl Screen<Game<'_>, Errand, Event> for TownScreen {
    fn input(&mut self, input: Input, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        self.respond(input, game, cx);
    }

    fn hear(&mut self, event: Event, game: &Game<'_>, cx: &mut Context<'_, Errand>) {
        let cue = match event {
            Event::Fired { worked, .. } => {
                self.salvo = Some(Salvo::new(worked));
                Cue::WindUp
            }
            Event::HardwareBought
            | Event::LotBought(_)
            | Event::LotSold(_)
            | Event::LotGiven(_) => Cue::Truck,
            Event::RepairFunded(_) | Event::Hardened(_) | Event::Built(_) => Cue::Hammer,
            Event::Aided { .. } => return,
            _ => Cue::Hammer,
        };
        cx.cue(Cue::Till);
        cx.cue(cue);
        self.is_engaged = false;
        self.follow(game, cx.frame.words);
        self.refresh_matters(game);
        self.refresh_panel(game);
    }

    fn advance(&mut self, elapsed_ms: u32, _: &Game<'_>, cx: &mut Context<'_, Errand>) {
        if self.page != Page::Map || self.docket.is_some() {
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
        match self.page {
            Page::Map => {
                self.draw_map(canvas, game, frame);
                self.draw_panel(canvas, game, frame);
            }
            Page::Market => self.draw_market(canvas, game),
            Page::Paper => self.draw_paper(canvas, game),
        }
        self.draw_bar(canvas, game);
        if let Some(docket) = &self.docket {
            docket.draw(canvas, game, self.layout);
        }
        let focus = self.docket.as_ref().map_or(self.focus, |docket| docket.focus);
        self.controls(game, frame).draw_hints(canvas, focus, frame);
    }
}

#[cfg(test)]
mod tests {
    use callout_core::limits::SAVE_BYTES;
    use callout_core::season::Start;
    use callout_core::{Day, Seed};

    use super::*;

    #[test]
    fn a_reopened_map_keeps_its_scenery_and_surveys_only_a_town_that_has_changed() {
        let pack = callout_content::shipped_pack();
        let mut game = Game::new(pack, Start::new(Seed(1)).on(Day(2))).unwrap();
        let mut map = TownScreen::open(&game, Layout::Square, Words::of(pack));
        // Only another survey would take this back.
        map.survey.port = Point::new(-1, -1);
        while !map.survey.scenery.is_grown() {
            map.survey.grow_wild();
        }

        map = map.reopened(&game, Words::of(pack));
        assert_eq!(map.survey.port, Point::new(-1, -1));

        // Loading moves every revision.
        let mut buffer = [0; SAVE_BYTES];
        game.load_in_place(game.clone().save(&mut buffer).unwrap()).unwrap();
        map = map.reopened(&game, Words::of(pack));
        assert_ne!(map.survey.port, Point::new(-1, -1));
        assert!(map.survey.scenery.is_grown());
    }

    #[test]
    fn the_scene_fits_its_share_of_memory() {
        assert!(size_of::<TownScreen>() <= 3 * 1024);
    }
}
