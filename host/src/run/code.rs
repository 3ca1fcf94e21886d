//! A run as text: a prefix, then Base64 of zlib of postcard.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use callout_core::format::Fingerprint;
use callout_core::season::Start;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::{Refusal, Run};

/// What every code starts with.
pub const PREFIX: &str = "callout-run-";
/// The longest text that is searched for a code.
pub const CODE_BYTES: usize = 32 * 1024;
/// The most that a code may unpack to.
const PAYLOAD_BYTES: usize = 128 * 1024;
/// More than the options of any start take.
const OPTIONS_BYTES: usize = 64;
const VERSION: u8 = 1;
const BEST_COMPRESSION: u8 = 10;

/// The standard alphabet has nothing that a chat takes for emphasis, and may follow a link's `#`.
/// Words that follow a code run on from it, so its last bits may be anything.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Serialize, Deserialize)]
struct Payload<'a> {
    version: u8,
    pack: Fingerprint,
    start: Start,
    /// The start's options without their trailing zeroes, so that a later release can add some.
    options: &'a [u8],
    steps: &'a [u8],
    end: Fingerprint,
}

impl Run {
    /// The text to pass on.
    pub fn code(&self) -> String {
        let Self { pack, start, end, .. } = *self;
        let mut options = postcard::to_allocvec(&start.options).expect("they are plain data");
        while options.pop_if(|byte| *byte == 0).is_some() {}
        let payload =
            Payload { version: VERSION, pack, start, options: &options, steps: &self.steps, end };
        wrap(&postcard::to_allocvec(&payload).expect("it is plain data"))
    }

    /// Finds a code in `text`, which may be a link or a whole message, with its lines broken.
    pub fn from_text(text: &str) -> Result<Self, Refusal> {
        let bytes = unwrap(text)?;
        if bytes.first().is_some_and(|&version| version > VERSION) {
            return Err(Refusal::Newer);
        }
        let Ok((Payload { pack, mut start, options, steps, end, .. }, [])) =
            postcard::take_from_bytes(&bytes)
        else {
            return Err(Refusal::Damaged);
        };
        let padded = [options, &[0; OPTIONS_BYTES]].concat();
        start.options = match postcard::take_from_bytes(&padded) {
            Ok((options, unknown)) if unknown.iter().all(|&byte| byte == 0) => options,
            _ => return Err(Refusal::Newer),
        };
        Ok(Self { pack, start, steps: steps.into(), end })
    }
}

fn wrap(payload: &[u8]) -> String {
    format!("{PREFIX}{}", BASE64.encode(compress_to_vec_zlib(payload, BEST_COMPRESSION)))
}

fn unwrap(text: &str) -> Result<Vec<u8>, Refusal> {
    if text.len() > CODE_BYTES {
        return Err(Refusal::TooLong);
    }
    let (_, rest) = text.split_once(PREFIX).ok_or(Refusal::Absent)?;
    let unbroken = rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let mut digits: Vec<_> = unbroken.take_while(is_digit).collect();
    // One digit alone is less than a byte.
    digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
    let packed = BASE64.decode(digits).map_err(|_| Refusal::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, PAYLOAD_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Refusal::TooLarge,
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => Refusal::CutShort,
        _ => Refusal::Damaged,
    })
}

#[cfg(test)]
mod tests {
    use callout_core::Seed;
    use callout_core::rig::Form;

    use super::*;

    fn run() -> Run {
        let start = Start::new(Seed(20_261_229)).in_form(Form(3));
        Run { pack: Fingerprint(7), start, steps: (0..90).collect(), end: Fingerprint(9) }
    }

    #[test]
    fn a_code_is_found_in_a_link_in_a_message_and_across_lines() {
        let code = run().code();
        let (head, tail) = code.split_at(40);
        for text in [
            format!("https://example.org/callout.html#{code}"),
            format!("Beat this: {code} if you can, Zoë!"),
            format!("{code} a"),
            format!("{code} ab"),
            format!("{code} abc"),
            format!("`{head}\r\n  {tail}`"),
        ] {
            assert_eq!(Run::from_text(&text), Ok(run()), "{text}");
        }
    }

    #[test]
    fn no_cut_and_no_changed_character_gives_another_run() {
        let code = run().code();
        for at in PREFIX.len()..code.len() {
            assert_eq!(Run::from_text(&code[..at]), Err(Refusal::CutShort), "{at}");
            let other = if &code[at..=at] == "Q" { "g" } else { "Q" };
            let changed = Run::from_text(&[&code[..at], other, &code[at + 1..]].concat());
            assert!(changed.is_err() || changed == Ok(run()), "{at}");
        }
    }

    #[test]
    fn each_other_fault_is_named() {
        for (text, cause) in [
            ("hello".into(), Refusal::Absent),
            (PREFIX.to_owned() + &"A".repeat(CODE_BYTES), Refusal::TooLong),
            (wrap(&vec![0; 100 * PAYLOAD_BYTES]), Refusal::TooLarge),
            (wrap(&[VERSION + 1]), Refusal::Newer),
            (wrap(&[VERSION, 1]), Refusal::Damaged),
        ] {
            assert_eq!(Run::from_text(&text), Err(cause));
        }
    }
}
