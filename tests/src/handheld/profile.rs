//! The emulator's count of cycles, summed by function.

use std::collections::BTreeMap;

use anyhow::Result;
use object::{Object, ObjectSymbol, SymbolKind};

use super::{Firmware, Report};

/// What one function cost, not counting those that it called.
#[derive(Clone, Debug, Default)]
pub struct Cost {
    /// Its name.
    pub function: String,
    /// Its size.
    pub bytes: u64,
    /// Cycles spent executing.
    pub executing: u64,
    /// Cycles spent waiting for flash, whether for its code or for what it read.
    pub waiting: u64,
}

/// The functions that ran during the `measure` steps of a profiled run, dearest first.
pub fn costs_by_function(firmware: Firmware, report: &Report) -> Result<Vec<Cost>> {
    let elf = firmware.elf()?;
    let elf = object::File::parse(&*elf)?;
    let mut costs = BTreeMap::new();
    for symbol in elf.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text) {
        let function = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
        // The lowest bit of a function's address only says that it is Thumb code.
        costs.insert(
            symbol.address() & !1,
            Cost { function, bytes: symbol.size(), ..Cost::default() },
        );
    }
    for &(address, executing, waiting) in &report.cycles {
        if let Some((_, cost)) = costs.range_mut(..=address).next_back() {
            cost.executing += executing;
            cost.waiting += waiting;
        }
    }
    let mut costs: Vec<_> = costs.into_values().filter(|cost| cost.executing > 0).collect();
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.executing + cost.waiting));
    Ok(costs)
}
