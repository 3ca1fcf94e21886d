//! The one destination of all that is encoded.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

/// Gives `sink` the bytes of `value`, a few at a time.
pub(crate) fn pour(value: &impl Serialize, sink: &mut dyn FnMut(&[u8])) -> postcard::Result<()> {
    postcard::serialize_with_flavor(value, Sink(sink))
}

/// How many bytes `value` takes.
pub(crate) fn size(value: &impl Serialize) -> postcard::Result<usize> {
    let mut size = 0;
    pour(value, &mut |bytes| size += bytes.len()).map(|()| size)
}

struct Sink<'a>(&'a mut dyn FnMut(&[u8]));

impl Flavor for Sink<'_> {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}
