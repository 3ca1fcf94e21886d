//! Sound is tested by measuring the samples.

extern crate std;

use std::vec;
use std::vec::Vec;

use callout_core::Ticks;
use callout_core::door::{BEAT, Music};

use super::note::pitch_hz;
use super::voice::samples_in;
use super::*;

const FULL: Volumes = Volumes { music: Volumes::MAX, effects: Volumes::MAX };
const GALE: Weather = Weather { wind: 100, rain: 100, hail: 100 };

fn synth(ambience: Ambience, volumes: Volumes) -> Synth {
    let mut synth = Synth::new();
    synth.set_ambience(ambience);
    synth.set_volumes(volumes);
    synth
}

fn record(synth: &mut Synth, ms: u32) -> Vec<i16> {
    let mut samples = vec![0; samples_in(ms) as usize];
    synth.fill(&mut samples);
    samples
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

fn loudness(samples: &[i16]) -> u64 {
    let energy: u64 = samples.iter().map(|&sample| u64::from(sample.unsigned_abs()).pow(2)).sum();
    (energy / samples.len() as u64).isqrt()
}

/// The loudness of each tick of the club.
fn club(door_open: bool, ticks: impl Iterator<Item = u16>) -> Vec<u64> {
    let mut synth = synth(Ambience::Silence, FULL);
    let tick = |tick| {
        synth.set_ambience(Ambience::Club {
            tick,
            door_open,
            weather: Weather::STILL,
            music: Music::Dance,
        });
        loudness(&record(&mut synth, 50))
    };
    ticks.map(Ticks).map(tick).collect()
}

#[test]
fn every_cue_is_heard_at_once_ends_and_sounds_like_no_other() {
    let mut heard = Vec::new();
    for &cue in Cue::ALL {
        let mut synth = synth(Ambience::Silence, FULL);
        synth.play(cue);
        let sound = record(&mut synth, 2_500);
        assert!(peak(&sound[..samples_in(30) as usize]) > 2_000, "{cue:?} is too quiet");
        assert_eq!(peak(&record(&mut synth, 100)), 0, "{cue:?} does not end");
        assert!(!heard.contains(&sound), "{cue:?} repeats another cue");
        heard.push(sound);
    }
}

#[test]
fn every_cue_plays_and_ends_within_a_small_speakers_range() {
    for &cue in Cue::ALL {
        let mut beeper = Beeper::new();
        beeper.play(cue);
        let tones: Vec<Tone> = (0..160).filter_map(|_| beeper.advance(16)).collect();
        assert!(!tones.is_empty() && beeper.is_idle(), "{cue:?}");
        assert!(tones.iter().all(|tone| (110..=4_000).contains(&tone.hz)), "{cue:?}: {tones:?}");
    }
}

#[test]
fn a_footstep_does_not_cut_off_the_stamp() {
    let mut beeper = Beeper::new();
    beeper.play(Cue::Deny);
    beeper.play(Cue::Step);
    assert_eq!(beeper.advance(16), Some(Tone { hz: 190, level: 100 }));
}

#[test]
fn each_kind_of_music_is_heard_and_is_its_own() {
    let play = |music| {
        let (tick, weather) = (Ticks(0), Weather::STILL);
        record(&mut synth(Ambience::Club { tick, door_open: true, weather, music }, FULL), 140)
    };
    let all = [Music::Dance, Music::Rock, Music::Surf, Music::Bossa].map(play);
    for (nth, samples) in all.iter().enumerate() {
        assert!(loudness(samples) > 100 && !all[..nth].contains(samples), "{nth}");
    }
}

#[test]
fn a_pile_up_in_a_gale_does_not_clip() {
    let mut synth = synth(
        Ambience::Club { tick: Ticks(0), door_open: true, weather: GALE, music: Music::Dance },
        FULL,
    );
    for &cue in Cue::ALL {
        (0..5).for_each(|_| synth.play(cue));
        assert!(peak(&record(&mut synth, 80)) <= 32_000, "{cue:?}");
    }
}

#[test]
fn each_volume_silences_its_own_sounds_only() {
    let heard = |ambience, cue: Option<Cue>, music, effects| {
        let mut synth = synth(ambience, Volumes { music, effects });
        cue.into_iter().for_each(|cue| synth.play(cue));
        peak(&record(&mut synth, 400)) > 0
    };
    assert!(!heard(Ambience::Morning, Some(Cue::Deny), 0, 0));
    assert!(heard(Ambience::Morning, None, 1, 0) && !heard(Ambience::Morning, None, 0, 10));
    let storm = Ambience::Outdoors(GALE);
    assert!(heard(storm, None, 0, 1) && heard(storm, None, 10, 0));
    let breeze = Ambience::Outdoors(Weather { wind: 25, ..GALE });
    assert!(!heard(breeze, Some(Cue::Snap), 10, 0));
}

#[test]
fn wind_and_rain_follow_the_storm() {
    let settled = |weather| {
        let mut synth = synth(Ambience::Outdoors(weather), Volumes { music: 0, ..FULL });
        record(&mut synth, 700);
        loudness(&record(&mut synth, 500))
    };
    let winds = [0, 30, 60, 100].map(|wind| settled(Weather { wind, ..Weather::STILL }));
    let rains = [0, 30, 60, 100].map(|rain| settled(Weather { rain, ..Weather::STILL }));
    for levels in [winds, rains] {
        assert!(levels[0] == 0 && levels.is_sorted_by(|a, b| a < b), "{levels:?}");
        assert!((1_000..8_000).contains(&levels[3]), "{levels:?}");
    }
}

#[test]
fn the_kick_lands_on_the_games_beat_and_stops_with_its_clock() {
    for beat in club(false, 500..580).chunks(BEAT.0.into()) {
        let loudest = (0..beat.len()).max_by_key(|&tick| beat[tick]);
        assert!(loudest <= Some(1), "{beat:?}");
    }
    assert!(club(false, [7; 20].into_iter())[15..].iter().all(|&level| level < 10));
}

#[test]
fn the_club_is_louder_with_the_door_open() {
    let total = |door_open| club(door_open, 0..60).iter().sum::<u64>();
    assert!(total(true) > total(false) * 3 / 2);
}

#[test]
fn the_tune_is_in_tune_and_never_drops_out() {
    assert_eq!([45, 57, 69, 72].map(pitch_hz), [110, 220, 440, 523]);
    let mut synth = synth(Ambience::Morning, FULL);
    assert!((0..40).all(|_| loudness(&record(&mut synth, 1_000)) > 1_000));
}

#[test]
fn every_melody_is_on_its_chord_at_the_start_of_each_bar() {
    for score in Tune::ALL.iter().map(|tune| tune.score()).chain([&scores::STORM]) {
        assert_eq!(score.chords.len(), score.melody.len());
        for (bar, (notes, chord)) in score.melody.iter().zip(score.chords).enumerate() {
            let seventh = chord[0] + 10;
            let is_in_chord =
                |note: u8| chord.iter().chain([&seventh]).any(|tone| tone % 12 == note % 12);
            assert!(is_in_chord(notes[0]), "bar {bar} of {:?}", score.melody[0]);
        }
    }
}

#[test]
fn a_tune_is_played_differently_the_second_time_round() {
    let score = Tune::Foreshore.score();
    let verse_ms = score.eighths_ms.iter().sum::<u32>() * 4 * score.melody.len() as u32;
    let mut synth = synth(Ambience::Tune(Tune::Foreshore), FULL);
    let [first, second] = [(); 2].map(|()| {
        let verse = record(&mut synth, verse_ms);
        verse.chunks(samples_in(540) as usize).map(loudness).collect::<Vec<_>>()
    });
    let unlike = first.iter().zip(&second).filter(|&(one, other)| one.abs_diff(*other) > one / 20);
    assert!(unlike.count() > first.len() / 2);
}

#[test]
fn the_storms_music_rises_with_the_wind_and_stops_for_a_pause() {
    let mut synth = synth(Ambience::Silence, Volumes { effects: 0, ..FULL });
    let levels = [20, 40, 60].map(|wind| {
        synth.set_ambience(Ambience::Outdoors(Weather { wind, ..Weather::STILL }));
        record(&mut synth, 1_520);
        loudness(&record(&mut synth, 1_520))
    });
    assert!(levels[0] == 0 && levels[1] > 0 && levels[2] > levels[1] * 3 / 2, "{levels:?}");
    synth.set_ambience(Ambience::Silence);
    record(&mut synth, 200);
    assert_eq!(peak(&record(&mut synth, 200)), 0);
}
