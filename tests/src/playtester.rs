//! A scripted player at the whole app, who also does a host's chores.

use callout_content::season::{Bot, Player};
use callout_content::shipped_pack;
use callout_core::Seed;
use callout_core::format::Pack;
use callout_core::limits::{PROFILE_BYTES, SAVE_BYTES};
use callout_core::profile::{Lessons, Profile};
use callout_core::season::{Game, Start};
use callout_screens::internal::Played;
use callout_screens::internal::engine::gfx::Point;
use callout_screens::sound::Cue;
use callout_screens::{App, Button, Host, Input, Layout, Request};

use crate::Shot;
use crate::language::is_pseudo;

const FRAME_MS: u32 = 25;
/// Long enough for any slide or fade.
const PAUSE_MS: u32 = 300;

/// The shipped campaign as `bot` has played it from `start` until `wanted` holds.
pub fn game_where(bot: Bot, start: Start, wanted: impl Fn(&Game<'_>) -> bool) -> Game<'static> {
    let (mut game, mut player) =
        (Game::new(shipped_pack(), start).expect("it starts"), Player::new(bot));
    while !wanted(&game) {
        let command = player.next(&game).expect("the game gets there before it ends");
        // A bot may try what the rules refuse, as a player does.
        let _ = game.apply(command, &mut |_| {});
    }
    game
}

/// Somebody playing.
pub struct Playtester<'p> {
    /// What they are playing.
    pub app: App<'p>,
    /// The last save that the app asked to have kept.
    pub save: Option<Vec<u8>>,
    /// The last profile that it asked to have kept.
    pub profile: Option<Vec<u8>>,
    /// Every request so far.
    pub requests: Vec<Request>,
    /// Every sound so far.
    pub cues: Vec<Cue>,
    /// Everything that a host would have recorded.
    pub played: Vec<Played>,
}

impl<'p> Playtester<'p> {
    /// A new player at the title of the shipped campaign, on a handheld.
    pub fn new(layout: Layout) -> Self {
        Self::on(shipped_pack(), layout, Host::HANDHELD)
    }

    /// A new player at the title.
    pub fn on(pack: Pack<'p>, layout: Layout, host: Host) -> Self {
        let mut app = App::new(pack, layout, Seed(1), host);
        if is_pseudo() {
            app.speak_pseudo();
        }
        Self {
            app,
            save: None,
            profile: None,
            requests: Vec::new(),
            cues: Vec::new(),
            played: Vec::new(),
        }
    }

    /// A player who needs no tips, in the middle of `game`.
    pub fn playing(game: Game<'p>, layout: Layout) -> Self {
        let mut player = Self::on(game.pack(), layout, Host::HANDHELD);
        player.edit_profile(|profile| profile.lessons = Lessons::ALL).app.play(game);
        player.wait(PAUSE_MS);
        player
    }

    /// The game in the app.
    pub fn game(&self) -> &Game<'p> {
        self.app.game().expect("there is a game")
    }

    /// Changes the profile, as if it had been stored so.
    pub fn edit_profile(&mut self, edit: impl FnOnce(&mut Profile)) -> &mut Self {
        let (mut profile, mut buffer) = (self.app.profile().clone(), [0; PROFILE_BYTES]);
        edit(&mut profile);
        self.app.load_profile(profile.save(&mut buffer).expect("it fits")).expect("it reads back");
        self
    }

    /// Gives the app one input.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(input);
        self.serve()
    }

    /// Presses each button in turn, letting the screen settle after each.
    pub fn press(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.input(Input::Press(button)).input(Input::Release(button)).wait(PAUSE_MS);
        }
        self
    }

    /// Clicks on the first place where `words` can be read.
    #[track_caller]
    pub fn click_on(&mut self, words: &str) -> &mut Self {
        let shot = self.shot();
        let place = shot.find(words).unwrap_or_else(|| panic!("no {words:?} in {:?}", shot.text()));
        self.click(place.center())
    }

    /// Moves the pointer and clicks.
    pub fn click(&mut self, at: Point) -> &mut Self {
        self.input(Input::Point(at)).input(Input::Click(at)).input(Input::Unclick).wait(PAUSE_MS)
    }

    /// Skips to the end of a scene, and gives the first reply that is allowed.
    pub fn answer(&mut self) -> &mut Self {
        let up = |player: &Self| player.game().scene().map(|(key, _)| key);
        let Some(key) = up(self) else { return self };
        if !self.wait(PAUSE_MS).shot().says("Say it") {
            self.press(&[Button::B]);
        }
        for _ in 0..4 {
            if up(self) != Some(key) {
                return self;
            }
            self.press(&[Button::A]);
        }
        panic!("the scene never ended: {}", self.shot().text());
    }

    /// Presses B through the morning's paper, texts, call and market, until the board is up.
    #[track_caller]
    pub fn go_to_board(&mut self) -> &mut Self {
        for _ in 0..6 {
            match self.wait(1_000).shot() {
                shot if shot.says("at risk") => return self,
                shot if shot.says("On the phone") => self.answer(),
                _ => self.press(&[Button::B]),
            };
        }
        panic!("the board never came: {}", self.shot().text());
    }

    /// Lets time pass.
    pub fn wait(&mut self, duration_ms: u32) -> &mut Self {
        for _ in 0..duration_ms.div_ceil(FRAME_MS) {
            self.app.advance(FRAME_MS);
            self.serve();
        }
        self
    }

    /// What is on the screen.
    pub fn shot(&self) -> Shot {
        Shot::take(self.app.layout(), *self.app.palette(), |canvas| self.app.draw(canvas))
    }

    fn serve(&mut self) -> &mut Self {
        self.cues.extend(std::iter::from_fn(|| self.app.take_cue()));
        self.played.extend(std::iter::from_fn(|| self.app.take_played()));
        while let Some(request) = self.app.take_request() {
            let mut buffer = [0; SAVE_BYTES];
            match (request, &self.save) {
                (Request::Save, _) => {
                    self.save = Some(
                        self.app
                            .save(&mut buffer)
                            .expect("there is a game")
                            .expect("it fits")
                            .into(),
                    );
                }
                (Request::SaveProfile, _) => {
                    self.profile =
                        Some(self.app.save_profile(&mut buffer).expect("it fits").into());
                }
                (Request::Reload, Some(save)) => self.app.load(save).expect("its own save loads"),
                _ => {}
            }
            self.requests.push(request);
        }
        self
    }
}
