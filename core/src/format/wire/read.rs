//! The one source of all that is decoded.

use core::fmt;
use core::ops::Range;

use serde::de::value::U32Deserializer;
use serde::de::{DeserializeSeed, EnumAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The value at the start of `bytes`, and the bytes after it.
#[inline(always)]
pub(crate) fn take<'p, T: Deserialize<'p>>(bytes: &'p [u8]) -> Option<(T, &'p [u8])> {
    read(bytes, None)
}

/// The same with every text empty. `skipped` is told which bytes each text and its length took.
#[inline(always)]
pub(crate) fn take_wordless<'p, T: Deserialize<'p>>(
    bytes: &'p [u8],
    skipped: &mut dyn FnMut(Range<usize>),
) -> Option<(T, &'p [u8])> {
    read(bytes, Some(skipped))
}

fn read<'p, T: Deserialize<'p>>(
    bytes: &'p [u8],
    skipped: Option<&mut dyn FnMut(Range<usize>)>,
) -> Option<(T, &'p [u8])> {
    let skipped = skipped.map(|it| it as _);
    let mut reader = Reader { rest: bytes, total: bytes.len(), is_sound: true, skipped };
    let value = T::deserialize(&mut reader).ok()?;
    reader.is_sound.then_some((value, reader.rest))
}

#[derive(Debug, thiserror::Error)]
#[error("it does not decode")]
struct Undecodable;

impl serde::de::Error for Undecodable {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

type Result<T> = core::result::Result<T, Undecodable>;

/// Walks a value's shape, and leaves its numbers and text to postcard. One that does not decode
/// reads as its default, as do all after it, so that a plain field needs no check of its own.
struct Reader<'p, 'a> {
    rest: &'p [u8],
    total: usize,
    is_sound: bool,
    skipped: Option<&'a mut dyn FnMut(Range<usize>)>,
}

impl<'p> Reader<'p, '_> {
    #[inline(never)]
    fn plain<T: Deserialize<'p> + Default>(&mut self) -> T {
        let taken = postcard::take_from_bytes(self.rest);
        self.is_sound &= taken.is_ok();
        let value;
        (value, self.rest) = taken.unwrap_or_default();
        value
    }

    #[inline(never)]
    fn byte(&mut self) -> u8 {
        let [byte, ref rest @ ..] = *self.rest else { return self.plain() };
        self.rest = rest;
        byte
    }

    #[inline(never)]
    fn flag(&mut self) -> bool {
        let [byte @ ..=1, ref rest @ ..] = *self.rest else { return self.plain() };
        self.rest = rest;
        byte == 1
    }

    /// Nearly every key takes five bytes.
    #[inline(never)]
    fn key(&mut self) -> u32 {
        let [
            a @ 0x80..=0xFF,
            b @ 0x80..=0xFF,
            c @ 0x80..=0xFF,
            d @ 0x80..=0xFF,
            e @ ..0x10,
            ref rest @ ..,
        ] = *self.rest
        else {
            return self.unsigned();
        };
        self.rest = rest;
        let bits = |byte: u8, nth: u32| u32::from(byte & 0x7F) << (7 * nth);
        bits(a, 0) | bits(b, 1) | bits(c, 2) | bits(d, 3) | bits(e, 4)
    }

    /// Nearly every other number takes one byte or two, and those are quicker read here.
    #[inline(always)]
    fn short_varint(&mut self) -> Option<u16> {
        let number;
        (number, self.rest) = match *self.rest {
            [low @ ..0x80, ref rest @ ..] => (low.into(), rest),
            [low, high @ ..0x80, ref rest @ ..] => {
                (u16::from(low & 0x7F) | u16::from(high) << 7, rest)
            }
            _ => return None,
        };
        Some(number)
    }

    #[inline(never)]
    fn unsigned<T: Deserialize<'p> + Default + From<u16>>(&mut self) -> T {
        self.short_varint().map_or_else(|| self.plain(), T::from)
    }

    #[inline(never)]
    fn signed<T: Deserialize<'p> + Default + From<i16>>(&mut self) -> T {
        let unzigzag = |number: u16| T::from((number >> 1) as i16 ^ -((number & 1) as i16));
        self.short_varint().map_or_else(|| self.plain(), unzigzag)
    }

    #[inline(never)]
    fn text<T: Deserialize<'p> + Default>(&mut self) -> T {
        let Some(skipped) = self.skipped.take() else { return self.plain() };
        let start = self.total - self.rest.len();
        self.plain::<&[u8]>();
        skipped(start..self.total - self.rest.len());
        self.skipped = Some(skipped);
        T::default()
    }
}

macro_rules! forward {
    ($($asked:ident => $visit:ident($read:ident),)+) => {$(
        #[inline(always)]
        fn $asked<V: Visitor<'p>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$read())
        }
    )+};
}

impl<'p> Deserializer<'p> for &mut Reader<'p, '_> {
    type Error = Undecodable;

    fn is_human_readable(&self) -> bool {
        false
    }

    forward! {
        deserialize_bool => visit_bool(flag),
        deserialize_u8 => visit_u8(byte),
        deserialize_u16 => visit_u16(unsigned),
        deserialize_u32 => visit_u32(key),
        deserialize_u64 => visit_u64(unsigned),
        deserialize_i8 => visit_i8(plain),
        deserialize_i16 => visit_i16(signed),
        deserialize_i32 => visit_i32(signed),
        deserialize_i64 => visit_i64(signed),
        deserialize_char => visit_char(text),
        deserialize_str => visit_borrowed_str(text),
        deserialize_bytes => visit_borrowed_bytes(text),
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'p>> f32 f64 string byte_buf map identifier ignored_any
    }

    /// The game stores none of those.
    fn deserialize_any<V: Visitor<'p>>(self, _: V) -> Result<V::Value> {
        Err(Undecodable)
    }

    #[inline(always)]
    fn deserialize_option<V: Visitor<'p>>(self, visitor: V) -> Result<V::Value> {
        if self.flag() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_unit<V: Visitor<'p>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'p>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    #[inline(always)]
    fn deserialize_newtype_struct<V: Visitor<'p>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    #[inline(always)]
    fn deserialize_seq<V: Visitor<'p>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(List { left: self.unsigned(), reader: self })
    }

    #[inline(always)]
    fn deserialize_tuple<V: Visitor<'p>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    #[inline(always)]
    fn deserialize_tuple_struct<V: Visitor<'p>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    #[inline(always)]
    fn deserialize_struct<V: Visitor<'p>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    #[inline(always)]
    fn deserialize_enum<V: Visitor<'p>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self)
    }
}

/// The fields of a struct or a tuple, whose visitor knows how many there are.
impl<'p> SeqAccess<'p> for &mut Reader<'p, '_> {
    type Error = Undecodable;

    #[inline(always)]
    fn next_element_seed<S: DeserializeSeed<'p>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        seed.deserialize(&mut **self).map(Some)
    }

    #[inline(always)]
    fn next_element<T: Deserialize<'p>>(&mut self) -> Result<Option<T>> {
        Ok(Some(T::deserialize(&mut **self)?))
    }

    fn size_hint(&self) -> Option<usize> {
        self.rest.is_empty().then_some(0)
    }
}

/// The items of a list.
struct List<'r, 'p, 'a> {
    reader: &'r mut Reader<'p, 'a>,
    left: u32,
}

impl<'p> SeqAccess<'p> for List<'_, 'p, '_> {
    type Error = Undecodable;

    #[inline(always)]
    fn next_element_seed<S: DeserializeSeed<'p>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        // A damaged length would otherwise be met with that many defaults.
        if self.left == 0 || !self.reader.is_sound {
            return Ok(None);
        }
        self.left -= 1;
        Ok(Some(seed.deserialize(&mut *self.reader)?))
    }
}

impl<'p> EnumAccess<'p> for &mut Reader<'p, '_> {
    type Error = Undecodable;
    type Variant = Self;

    #[inline(always)]
    fn variant_seed<S: DeserializeSeed<'p>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(U32Deserializer::new(self.unsigned()))?, self))
    }
}

impl<'p> VariantAccess<'p> for &mut Reader<'p, '_> {
    type Error = Undecodable;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    #[inline(always)]
    fn newtype_variant_seed<S: DeserializeSeed<'p>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    #[inline(always)]
    fn tuple_variant<V: Visitor<'p>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    #[inline(always)]
    fn struct_variant<V: Visitor<'p>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }
}

#[cfg(test)]
mod tests {
    use serde::Serialize;

    use super::*;
    use crate::format::More;

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Bare,
        Wrapping(Option<i64>),
        Pair(bool, i8, char),
        Named { size: [u16; 2] },
    }

    type Sample<'p> = (&'p str, heapless::Vec<Shape, 4>, u32, &'p [u8], i16, More<(u8, i32)>);

    #[test]
    fn it_reads_and_refuses_exactly_what_postcard_does() {
        let (pair, named) = (Shape::Pair(true, -3, 'ł'), Shape::Named { size: [9, 300] });
        let shapes = [Shape::Bare, Shape::Wrapping(Some(-1 << 40)), pair, named].into();
        let sample: Sample<'_> = ("Zoë", shapes, u32::MAX, &[0xFF], -200, More((7, -70_000)));
        let sound = postcard::to_extend(&sample, std::vec::Vec::new()).unwrap();
        assert_eq!(take(&sound), Some((sample, &[][..])));

        for (at, byte) in (0..sound.len()).flat_map(|at| (0..=0xFF).map(move |byte| (at, byte))) {
            let mut altered = sound.clone();
            altered[at] = byte;
            for bytes in [&altered[..], &altered[..=at]] {
                let expected = postcard::take_from_bytes::<Sample<'_>>(bytes).ok();
                assert_eq!(take(bytes), expected, "{bytes:?}");
            }
        }
    }
}
