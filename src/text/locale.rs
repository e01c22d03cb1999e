//! The user's preferred languages, as the system gives them.

/// The best first, each as `pl`, `pl-PL` or `pl_PL.UTF-8`.
#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub fn preferred() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The best first, each as `pl`, `pl-PL` or `pl_PL.UTF-8`.
///
/// By POSIX the first variable that is set hides the others, whereas `sys_locale` lists them all.
/// By gettext the list in `LANGUAGE` replaces any locale but `C`, which stands for no translation.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub fn preferred() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let is_translated = |locale: &&str| !["C", "POSIX"].contains(locale);
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let Some(locale) = locale.as_deref().filter(is_translated) else { return Vec::new() };
    let list = variable("LANGUAGE").unwrap_or_else(|| locale.into());
    list.split(':').take_while(is_translated).map(Into::into).collect()
}
