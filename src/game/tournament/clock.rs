//! The match clock. Every `now` is the time since 1970.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// It holds the moment at which it was started, so it runs on while the program is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// What was left when it was last started or paused.
    left_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    started_ms: Option<u64>,
}

impl Clock {
    pub const MOST_MINUTES: u16 = 600;

    /// Paused, with all its time left.
    pub fn new(minutes: u16) -> Self {
        Self { left_ms: u64::from(minutes.min(Self::MOST_MINUTES)) * 60_000, started_ms: None }
    }

    pub const fn is_running(self) -> bool {
        self.started_ms.is_some()
    }

    pub fn left(self, now: Duration) -> Duration {
        let passed = self.started_ms.map_or(0, |started| millis(now).saturating_sub(started));
        Duration::from_millis(self.left_ms.saturating_sub(passed))
    }

    #[must_use]
    pub fn started(self, now: Duration) -> Self {
        Self { started_ms: Some(millis(now)), ..self.paused(now) }
    }

    #[must_use]
    pub fn paused(self, now: Duration) -> Self {
        Self { left_ms: millis(self.left(now)), started_ms: None }
    }

    /// Running while its game is under way, and otherwise paused.
    #[must_use]
    pub fn following(self, is_under_way: bool, now: Duration) -> Self {
        if is_under_way { self.started(now) } else { self.paused(now) }
    }

    /// With so many minutes more, or fewer.
    #[must_use]
    pub fn adjusted(self, minutes: i16, now: Duration) -> Self {
        let left_ms = millis(self.left(now)).saturating_add_signed(i64::from(minutes) * 60_000);
        let most = Self::new(Self::MOST_MINUTES).left_ms;
        Self { left_ms: left_ms.min(most), started_ms: self.started_ms.map(|_| millis(now)) }
    }

    /// "59:07". It reads "0:00" only once the time is up.
    pub fn reading(self, now: Duration) -> String {
        let seconds = millis(self.left(now)).div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

fn millis(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
