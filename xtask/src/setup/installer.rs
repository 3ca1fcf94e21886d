//! The system's package manager.

use super::packages::Package;

#[derive(Clone, Copy)]
pub(super) enum Installer {
    Apt,
    Dnf,
    Pacman,
    Brew,
}

impl Installer {
    pub(super) fn find() -> Option<Self> {
        let known: &[Self] = if cfg!(target_os = "macos") {
            &[Self::Brew]
        } else {
            &[Self::Apt, Self::Dnf, Self::Pacman]
        };
        known.iter().copied().find(|installer| which::which(installer.install()[0]).is_ok())
    }

    fn install(self) -> &'static [&'static str] {
        match self {
            Self::Apt => &["apt-get", "install", "-y", "--no-install-recommends"],
            Self::Dnf => &["dnf", "install", "-y"],
            Self::Pacman => &["pacman", "-S", "--needed", "--noconfirm"],
            Self::Brew => &["brew", "install"],
        }
    }

    fn name_of(self, package: &Package) -> &'static str {
        let [apt, dnf, pacman] = package.linux;
        match self {
            Self::Apt => apt,
            Self::Dnf => dnf,
            Self::Pacman => pacman,
            Self::Brew => package.brew.unwrap_or(apt),
        }
    }

    /// The commands that install `packages`, each as its words.
    pub(super) fn commands(self, packages: &[&Package], is_root: bool) -> Vec<Vec<&'static str>> {
        let mut names: Vec<_> = packages.iter().map(|package| self.name_of(package)).collect();
        names.dedup();
        let sudo: &[_] = if is_root || matches!(self, Self::Brew) { &[] } else { &["sudo"] };
        let install = [sudo, self.install(), &names].concat();
        match self {
            // A fresh Debian has no package lists.
            Self::Apt => vec![[sudo, &["apt-get", "update"]].concat(), install],
            _ => vec![install],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::Need;
    use crate::setup::packages::PACKAGES;

    fn emulator_script(installer: Installer, is_root: bool) -> Vec<String> {
        let packages: Vec<_> = PACKAGES.iter().filter(|it| it.serves(&[Need::Emulator])).collect();
        installer.commands(&packages, is_root).iter().map(|words| words.join(" ")).collect()
    }

    #[test]
    fn apt_fetches_its_lists_first_and_uses_sudo_unless_root() {
        let install = "apt-get install -y --no-install-recommends nodejs npm";
        assert_eq!(emulator_script(Installer::Apt, true), ["apt-get update", install]);
        assert_eq!(emulator_script(Installer::Apt, false)[1], format!("sudo {install}"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_manual_lists_what_the_programs_are_built_with() {
        let needed = PACKAGES.iter().filter(|it| it.serves(&[Need::Game, Need::Editor]));
        let command = Installer::Apt.commands(&Vec::from_iter(needed), false)[1].join(" ");
        let page = std::fs::read_to_string(crate::checkout().join("docs/installing.md")).unwrap();
        let words: Vec<_> = page.split_whitespace().filter(|&word| word != "\\").collect();
        assert!(words.join(" ").contains(&command), "it should say: {command}");
    }

    #[test]
    fn brew_never_uses_sudo_and_names_a_package_once() {
        assert_eq!(emulator_script(Installer::Brew, false), ["brew install node"]);
    }
}
