//! What the buttons of a tracing screen ask for.

pub enum Request {
    Trace,
    /// Lay the picture under the open map, and trace nothing.
    Underlay,
    /// Open a blank map on the picture, and trace nothing.
    Blank,
    Back,
    Accept,
    Cancel,
}
