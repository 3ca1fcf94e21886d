//! The game's sound effects, written as notes.

use super::note::{Note, flute, hiss, pulse, rest, saw, sine};

/// Declares each cue once, with its lead line and then the backing that only a synthesiser plays.
macro_rules! cues {
    ($($(#[$doc:meta])+ $name:ident [$($lead:expr),+] [$($backing:expr),*])+) => {
        /// A short sound that answers a press or marks an event.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Cue {
            $($(#[$doc])+ $name,)+
        }

        impl Cue {
            /// Every cue.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The notes that make the cue recognisable, one after another.
            pub(super) const fn lead(self) -> &'static [Note] {
                match self {
                    $(Self::$name => const { &[$($lead),+] },)+
                }
            }

            /// The notes that sound under the lead.
            pub(super) const fn backing(self) -> &'static [Note] {
                match self {
                    $(Self::$name => const { &[$($backing),*] },)+
                }
            }
        }
    };
}

cues! {
    /// The focus moves.
    Move [flute(880, 35).at(32)] []
    /// A choice is made.
    Confirm [flute(659, 55), flute(988, 110)] []
    /// A step back.
    Back [flute(659, 50), flute(440, 90)] []
    /// A command is refused.
    Refuse [saw(185, 80), rest(20), saw(147, 150)] []
    /// A setting changes.
    Toggle [pulse(1175, 30), pulse(1568, 40)] []
    /// A paper is picked up or turned.
    Paper [hiss(2500, 50).to(6000).at(25), hiss(6000, 90).to(2000).at(20)] []
    /// A card is pulled off the board.
    TakeJob [flute(392, 70), flute(523, 70), flute(784, 220)] [hiss(5000, 70).at(25)]
    /// A card is pinned up.
    Pin [pulse(520, 25).to(300).at(30)] [hiss(2400, 30).at(30)]
    /// An office stamp comes down on a paper.
    Stamp [sine(210, 150).to(70).at(75)] [hiss(2000, 60).to(600).at(60)]
    /// The game pauses.
    Pause [flute(784, 60), flute(587, 60), flute(392, 120)] []

    /// An invoice figure counts up.
    Count [pulse(1760, 22).at(18)] []
    /// An invoice line in the player's favour.
    Credit [pulse(988, 55), pulse(1319, 170)] []
    /// An invoice line against the player.
    Debit [pulse(330, 70), pulse(247, 160)] []
    /// The invoice is totalled.
    Till [hiss(4000, 60), sine(2093, 90), sine(2637, 520)] [rest(150), sine(3951, 380).at(16)]
    /// A night is won.
    Win [flute(523, 110), flute(659, 110), flute(784, 110), flute(1047, 520)]
        [flute(262, 330).at(35), flute(330, 520).at(35)]
    /// A night is lost.
    Lose [saw(311, 240), saw(294, 240), saw(277, 240), saw(262, 640).to(233)]
        [rest(720), sine(131, 640).to(117)]
    /// The player rises a rank.
    Promotion [pulse(392, 120), pulse(392, 60), pulse(392, 60), pulse(523, 240), pulse(659, 240),
        pulse(587, 120), pulse(659, 120), pulse(784, 800)]
        [flute(196, 240), flute(262, 480), flute(247, 240), flute(330, 800)]

    /// A corner is hooked on.
    Hook [pulse(1397, 25), sine(2093, 130)] [hiss(7000, 30).at(30)]
    /// A corner is taken off.
    Unhook [sine(1760, 35), sine(1175, 90)] [hiss(5000, 25).at(25)]
    /// A turnbuckle is wound.
    Ratchet [pulse(700, 18), rest(25), pulse(780, 18), rest(25), pulse(860, 18), rest(25),
        pulse(940, 25)] []
    /// Fabric is shaken out.
    Unfurl [hiss(700, 110).to(2400), hiss(2400, 200).to(500)] []
    /// A corner is past its rating.
    Creak [saw(110, 170).to(170).at(45), saw(150, 230).to(96).at(45)] [saw(331, 380).to(410).at(12)]
    /// A corner lets go.
    Snap [pulse(2400, 25).at(50), saw(620, 300).to(90).at(55)] [hiss(9000, 240).to(900).at(90)]
    /// The sail cracks in the wind.
    Flap [hiss(900, 45).to(400), hiss(1100, 70).to(300)] []
    /// Something of the client's breaks.
    Smash [hiss(6000, 90).at(80), sine(2794, 60), sine(3520, 50), sine(2349, 70), sine(3136, 160)]
        [sine(140, 160).to(50).at(80), hiss(7000, 260).to(3000).at(25)]
    /// Ponded water hits the ground.
    Splash [hiss(1200, 90).to(4200).at(60), hiss(4200, 380).to(900).at(55)]
        [sine(300, 70).to(700).at(30), sine(420, 70).to(950).at(22)]
    /// Thunder.
    Thunder [hiss(2200, 130).to(400).at(70), hiss(260, 420).to(140).at(90),
        hiss(180, 1500).to(50).at(95)] [rest(100), sine(58, 1400).to(36).at(45)]
    /// Something needs the player: a chore, or a change in the wind.
    Alert [pulse(880, 70), rest(30), pulse(880, 70), pulse(1175, 130)] []
    /// A chore or a repair is finished.
    Done [flute(784, 60), flute(988, 60), flute(1319, 190)] []
    /// A footfall.
    Step [hiss(520, 45).to(260).at(28)] []

    /// The stamp is raised.
    WindUp [hiss(400, 200).to(3200).at(35)] [flute(196, 200).to(523).at(22)]
    /// The DENY stamp lands.
    Deny [sine(190, 330).to(38).at(100)] [hiss(3200, 60).to(700).at(100), hiss(320, 320).to(80).at(70)]
    /// A patron is let in.
    Admit [flute(587, 70), flute(740, 70), flute(880, 180)] []
    /// The rope is unclipped.
    Rope [sine(1865, 30), sine(2489, 110).at(38)] [hiss(1400, 150).to(500).at(20)]
    /// The head counter.
    Clicker [pulse(2600, 12).at(45), rest(35), pulse(1900, 16).at(40)] [hiss(9000, 14)]
    /// The phone buzzes.
    PhoneBuzz [saw(156, 190).at(48), rest(70), saw(156, 240).at(48)] [sine(78, 190), rest(70), sine(78, 240)]
    /// One letter of speech or of a text.
    Typing [pulse(620, 22).at(16)] []
    /// An ID is handed over or flipped.
    Card [hiss(5200, 35).at(32), flute(1319, 30).at(22)] []
    /// A pat-down.
    Pat [hiss(600, 55), rest(80), hiss(520, 55), rest(80), hiss(640, 55)] []
    /// Something turns up that should not be there.
    Found [pulse(523, 60), pulse(740, 60), pulse(1047, 200)] []
    /// A slip in a sobriety test.
    Hiccup [flute(330, 80).to(880), flute(660, 50).to(440).at(30)] []
    /// The room approves.
    Cheer [flute(659, 80).to(784), flute(784, 260).to(1047)] [hiss(1300, 140).to(2200), hiss(2200, 520).to(1100)]
    /// The queue does not.
    Grumble [saw(131, 160).to(117), saw(123, 300).to(92)] [hiss(380, 460).at(30)]
    /// The inspector or the police arrive.
    Siren [flute(740, 220).to(988), flute(988, 220).to(740), flute(740, 220).to(988),
        flute(988, 300).to(740)] []
    /// Closing time.
    LastDrinks [sine(1319, 260), sine(1319, 800)] [sine(3322, 260).at(14), sine(3322, 600).at(14)]

    /// A truck sets off.
    Truck [saw(277, 110), rest(40), saw(277, 240)] [saw(349, 110).at(24), rest(40), saw(349, 240).at(24)]
    /// A ship comes in.
    ShipHorn [saw(110, 900).at(50)] [saw(139, 900).at(30)]
    /// The power sags.
    Brownout [saw(240, 620).to(50).at(42)] [hiss(6000, 60).at(30)]
    /// The power comes back.
    PowerUp [saw(70, 260).to(240), flute(988, 150)] []
    /// A building is being mended.
    Hammer [pulse(420, 35).at(40), rest(120), pulse(440, 35).at(40), rest(120), pulse(470, 50).at(40)]
        [hiss(3000, 35), rest(120), hiss(3000, 35), rest(120), hiss(3000, 50)]
    /// The morning's news.
    News [pulse(1047, 45), rest(25), pulse(1047, 45), rest(25), pulse(784, 45), pulse(1319, 170)] []
}
