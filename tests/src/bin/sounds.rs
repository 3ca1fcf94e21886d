//! Writes every cue, tune and ambience as a WAV file, and prints how loud each is.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use callout_core::Ticks;
use callout_core::door::Music;
use callout_screens::sound::{Ambience, Cue, SAMPLE_RATE, Synth, Tune, Volumes, Weather};
use clap::Parser;
use hound::{SampleFormat, WavSpec, WavWriter};

const TICK_SAMPLES: usize = SAMPLE_RATE as usize / Ticks::SECOND.0 as usize;

/// Writes `NAME.wav` for each sound at full volume, and fails if one clips.
#[derive(Parser)]
struct Arguments {
    /// The folder to write to.
    #[arg(long, default_value = "target/sounds")]
    out: PathBuf,
}

fn record(seconds: u16, cue: Option<Cue>, ambience: impl Fn(Ticks) -> Ambience) -> Vec<i16> {
    let (mut synth, mut volumes) = (Synth::new(), Volumes::default());
    (volumes.music, volumes.effects) = (Volumes::MAX, Volumes::MAX);
    synth.set_volumes(volumes);
    cue.into_iter().for_each(|cue| synth.play(cue));
    let mut samples = vec![0; usize::from(seconds * Ticks::SECOND.0) * TICK_SAMPLES];
    for (tick, samples) in (0..).zip(samples.chunks_mut(TICK_SAMPLES)) {
        synth.set_ambience(ambience(Ticks(tick)));
        synth.fill(samples);
    }
    while samples.pop_if(|sample| *sample == 0).is_some() {}
    samples
}

/// A storm that builds for 40 seconds, and then hails.
fn storm(Ticks(tick): Ticks) -> Ambience {
    let strength = (tick / 8).min(100) as u8;
    let mut weather = Weather::STILL;
    (weather.wind, weather.rain) = (strength, strength);
    weather.hail = if strength == 100 { 100 } else { 0 };
    Ambience::Outdoors(weather)
}

/// In decibels below full scale.
fn decibels(level: f64) -> f64 {
    20.0 * (level / f64::from(i16::MAX)).log10()
}

fn main() -> Result<()> {
    let Arguments { out } = Arguments::parse();
    fs::create_dir_all(&out)?;
    let cues = Cue::ALL
        .iter()
        .map(|&cue| (format!("cue-{cue:?}"), record(3, Some(cue), |_| Ambience::Silence)));
    let tunes = Tune::ALL
        .iter()
        .map(|&tune| (format!("tune-{tune:?}"), record(150, None, |_| Ambience::Tune(tune))));
    let clubs = [Music::Dance, Music::Rock, Music::Surf, Music::Bossa].map(|music| {
        (format!("club-{music:?}"), record(60, None, |tick| Ambience::inside(music, tick)))
    });
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    println!("{:<20}{:>9}{:>9}{:>9}", "sound", "seconds", "peak dB", "mean dB");
    for (name, samples) in
        cues.chain(tunes).chain(clubs).chain([("storm".into(), record(60, None, storm))])
    {
        let name = name.to_lowercase();
        let mut file = WavWriter::create(out.join(&name).with_extension("wav"), spec)?;
        samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
        file.finalize()?;
        let (sizes, count) = (samples.iter().map(|&it| f64::from(it).abs()), samples.len() as f64);
        let peak = decibels(sizes.clone().fold(0.0, f64::max));
        let mean = decibels((sizes.map(|size| size * size).sum::<f64>() / count).sqrt());
        println!("{name:<20}{:>9.1}{peak:>9.1}{mean:>9.1}", count / f64::from(SAMPLE_RATE));
        ensure!(peak < 0.0, "{name} clips");
    }
    Ok(())
}
