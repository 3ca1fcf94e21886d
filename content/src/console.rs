//! Programs with windows of their own, which Windows starts with no console.

use clap::Parser;

/// Whether whatever is written to standard error is lost.
pub fn is_absent() -> bool {
    #[cfg(windows)]
    return std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    false
}

/// Reads the command line. With no console, `show` gets the help, a mistake in it, or any panic.
pub fn arguments<T: Parser>(show: fn(&str)) -> T {
    if !is_absent() {
        return T::parse();
    }
    std::panic::set_hook(Box::new(move |panic| show(&panic.to_string())));
    T::try_parse().unwrap_or_else(|answer| {
        show(&answer.to_string());
        answer.exit()
    })
}
