//! The hot seat: its opening, its ladder, its lifelines, and the contestant's buttons.

use hotseat_rules::{
    games::millionaire::Lifeline,
    shows::{
        Command, Own,
        rounds::{
            asking::Asked,
            hot_seat::{ChairMove, Ending, Friend, Ladder, Move, Topic, View},
        },
    },
};
use maud::{Markup, html};
use serde_json::{Value, json};

use super::{Billing, RoundScreens, asking};
use crate::{
    address,
    locale::{Locale, MessageKey, key, t},
    web::pages::{
        games::millionaire::{advice, ladder},
        parts::{Cue, Icon, Sends, confirmation, letter},
        rooms::{
            Drawn, Now, button,
            controls::{Controls, Skip},
        },
    },
};

/// How many of the best players are offered: each name adds to every frame, and the host's are drawn often.
const OFFERED_TO_THE_CONTESTANT: usize = 300;
const OFFERED_TO_THE_HOST: usize = 40;
/// How many players there may be before a phone gets a search. More are not found at a glance.
const SEARCHED_FROM: usize = 12;
/// The wording of a real friend's advice, which claims no knowledge for them.
const HUNCH: u8 = 4;

impl Billing for Topic {
    fn title(&self, locale: Locale) -> String {
        t!(locale, "show-hot-seat")
    }

    fn pitch(&self, now: Now) -> String {
        t!(now.locale, "show-hot-seat-pitch")
    }

    /// The best players, to pick the contestant from. The roster finds any other.
    fn for_the_host(&self, now: Now) -> Markup {
        let locale = now.locale;
        let picked = self.contestant.clone().unwrap_or_else(|| t!(locale, "host-pick-quickest"));
        html! {
            @if self.is_chair_free && now.status.players > 0 {
                section.field #pick {
                    h2.label { (t!(locale, "host-pick")) ": " bdi { (picked) } }
                    .tabs {
                        @for (seat, player) in now.view.results().standings().take(OFFERED_TO_THE_HOST) {
                            (button("quiet small", &player.name, &json!(Command::Seat(seat))))
                        }
                        @if now.status.players > OFFERED_TO_THE_HOST {
                            a.button.quiet.small href=(now.link(address::Roster)) target="_blank" { (t!(locale, "find-player")) }
                        }
                    }
                }
            }
        }
    }
}

impl RoundScreens for View {
    fn heading(&self, now: Now) -> String {
        match self {
            Self::Opening(..) => t!(now.locale, "opening-question"),
            Self::Rung(asked, _) => asking::heading(now, asked),
            Self::Farewell { .. } => now.round_title(),
        }
    }

    fn screen(&self, now: Now) -> Drawn {
        match self {
            Self::Opening(asked, winner) => {
                asking::screen(now, asked, Some(chair_won(now, winner.as_deref())))
            }
            Self::Rung(asked, ladder) => Rung { now, asked, ladder }.screen(),
            Self::Farewell { ending: Ending::Won, .. } => Drawn::big(Cue::Win, self.remote(now)),
            Self::Farewell { .. } => Drawn::big(Cue::Over, self.remote(now)),
        }
    }

    fn phone(&self, now: Now) -> Drawn {
        match (self, now.view.own()) {
            (Self::Opening(asked, winner), _) => asking::phone(
                now,
                asked,
                &self.heading(now),
                Some(chair_won(now, winner.as_deref())),
            ),
            (Self::Rung(asked, ladder), Some(own)) => Rung { now, asked, ladder }.phone(own),
            _ => Drawn::plain(self.remote(now)),
        }
    }

    fn remote(&self, now: Now) -> Markup {
        match self {
            Self::Opening(asked, winner) => html! {
                (asking::options(now, asked, None, Sends::Nothing))
                (asking::prompter(now, asked, Some(chair_won(now, winner.as_deref()))))
            },
            Self::Rung(asked, ladder) => Rung { now, asked, ladder }.remote(),
            Self::Farewell { contestant, ending, prize } => {
                farewell(now, contestant.as_deref(), *ending, prize.as_deref())
            }
        }
    }

    fn controls(&self, now: Now) -> Controls {
        let ladder = match self {
            Self::Opening(..) => return Controls::usual(now, Skip::Question),
            Self::Rung(_, ladder) if ladder.is_deciding => ladder,
            _ => return Controls::next(now, key!("host-next")),
        };
        let skip = ladder.has_spare.then_some(Skip::Question);
        if ladder.is_in_charge {
            Controls {
                label: final_question(now, ladder.choice),
                next: Some(Command::Chair(ChairMove::Final)),
                skip,
            }
        } else {
            // This screen can't show whether the contestant has made up their mind.
            Controls { label: t!(now.locale, "host-contestant-decides"), next: None, skip }
        }
    }
}

/// A rung's question, with all that surrounds it.
#[derive(Clone, Copy)]
struct Rung<'a> {
    now: Now<'a>,
    asked: &'a Asked,
    ladder: &'a Ladder,
}

impl Rung<'_> {
    fn screen(self) -> Drawn {
        let Self { now, asked, ladder } = self;
        let prizes: Vec<_> =
            ladder.prizes.iter().map(|prize| (prize.text.clone(), prize.safe)).collect();
        let news = asking::revealed(now, asked, self.outcome()).or_else(|| self.advice());
        let chosen = ladder.choice.or(ladder.final_choice);
        let content = html! {
            (ladder::rungs(now.locale, &prizes, Some(asked.number.0)))
            @if ladder.is_in_charge { (self.buttons()) } @else { .lifelines { (self.lifelines(false)) } }
            (asking::on_screen(now, asked, news, &self.stakes(), (chosen, self.sends())))
        };
        Drawn { class: "big millionaire", ..Drawn::big(asking::cue(now, asked), content) }
    }

    fn phone(self, own: Own) -> Drawn {
        let Self { now, asked, ladder } = self;
        let is_rung_up = ladder.is_rung_up && now.status.is_open;
        let content = html! {
            @if ladder.is_in_charge { (self.buttons()) (self.final_button()) }
            .studio #studio aria-live="polite" {
                @if let Some((reveal, _)) = &asked.reveal {
                    @let verdict = match own.chosen {
                        None if ladder.is_in_charge => None,
                        _ if ladder.other_vote == reveal.right.option() => {
                            Some(html! { (t!(now.locale, "verdict-vote-right")) })
                        }
                        _ => Some(asking::verdict(now, own)),
                    };
                    (asking::afterword(now, asked, verdict, self.outcome()))
                } @else if let Some(state) = self.state(own) {
                    p.state.ringing[is_rung_up] #state { @if is_rung_up { (Icon::Phone) " " } (t!(now.locale, state)) }
                } @else {
                    (self.advice().unwrap_or_else(|| self.stakes()))
                }
            }
            (asking::options(now, asked, own.chosen, if own.may_answer { Sends::Answer } else { self.sends() }))
        };
        Drawn { cue: if is_rung_up { Cue::Ring } else { Cue::Quiet }, ..Drawn::plain(content) }
    }

    fn remote(self) -> Markup {
        let Self { now, asked, ladder } = self;
        html! {
            (self.buttons())
            @if asked.reveal.is_none() { .studio { (self.advice().unwrap_or_else(|| self.stakes())) } }
            (asking::options(now, asked, ladder.choice, self.sends()))
            (asking::prompter(now, asked, self.outcome()))
        }
    }

    /// The key of what a phone says, if not what is at stake.
    fn state(self, own: Own) -> Option<MessageKey> {
        let Self { now, ladder, .. } = self;
        match asking::state(now, own) {
            state if now.status.is_paused => state,
            _ if ladder.is_in_charge => None,
            _ if ladder.is_rung_up => Some(key!("chair-rung-up")),
            _ if ladder.is_voting && own.may_answer => Some(key!("chair-vote-now")),
            None if now.status.is_open && !own.may_answer => Some(key!("answers-closed")),
            state => state,
        }
    }

    /// Whether this window may choose, or use the contestant's buttons.
    fn is_live(self) -> bool {
        self.ladder.is_in_charge && self.now.status.is_open && !self.ladder.is_final
    }

    fn sends(self) -> Sends {
        if self.is_live() { Sends::Choice } else { Sends::Nothing }
    }

    /// What the reveal means for the contestant.
    fn outcome(self) -> Option<String> {
        let (reveal, _) = self.asked.reveal.as_ref()?;
        let prize = &self.ladder.prizes[self.asked.number.0 - 1];
        match reveal.chosen {
            None => Some(t!(self.now.locale, "chair-walks")),
            Some(_) if prize.safe && reveal.is_right() => {
                Some(t!(self.now.locale, "chair-safe", prize = prize.text.as_str()))
            }
            Some(_) => None,
        }
    }

    fn stakes(self) -> Markup {
        let Self { now, asked, ladder } = self;
        let name = ladder.contestant.as_ref().map(|(_, name)| name.clone());
        html! {
            .stakes {
                p { bdi { (name.unwrap_or_else(|| t!(now.locale, "show-hot-seat"))) } }
                p.figure.prize { (ladder.prizes[asked.number.0 - 1].text) }
                @if ladder.is_final { p { (t!(now.locale, "chair-final")) } }
            }
        }
    }

    /// What the lifelines are saying, if any is.
    fn advice(self) -> Option<Markup> {
        let Self { now, asked, ladder } = self;
        let locale = now.locale;
        if ladder.friend.is_none() && ladder.audience.is_none() && !ladder.is_voting {
            return None;
        }
        Some(html! {
            @match &ladder.friend {
                Some(Friend::Ringing(name)) => {
                    p.card.friend.ringing #friend { (Icon::Phone) " " (t!(locale, "chair-ringing", name = name.as_str())) }
                }
                Some(Friend::Says { name, option }) => (advice::friend_says(locale, name, &asked.prompt, *option, HUNCH)),
                Some(Friend::StandIn { option, wording, unanswered }) => {
                    @let speaker = match unanswered {
                        Some(name) => t!(locale, "chair-unanswered", name = name.as_str()),
                        None => t!(locale, "friend-says"),
                    };
                    (advice::friend_says(locale, &speaker, &asked.prompt, *option, *wording))
                }
                None => {}
            }
            @if let Some(votes) = ladder.audience { (advice::vote(locale, votes, &asked.removed)) }
            @if ladder.audience_stands_in && now.status.players > 1 { p.muted #stand-in { (t!(locale, "chair-stand-in")) } }
            @if ladder.is_voting { p.card.headline { (Icon::Audience) " " (t!(locale, "chair-voting")) } }
        })
    }

    fn lifelines(self, is_live: bool) -> Markup {
        let one = |lifeline, action: Option<ChairMove>| {
            let is_used = !self.ladder.lifelines.contains(&lifeline);
            let is_usable = is_live && self.ladder.is_deciding;
            advice::button(
                self.now.locale,
                lifeline,
                is_used,
                is_usable,
                action.map(chair_move).as_ref(),
            )
        };
        let is_alone = self.now.status.answered.of == 0;
        html! {
            (one(Lifeline::Fifty, Some(ChairMove::Fifty)))
            (one(Lifeline::Friend, is_alone.then_some(ChairMove::Friend(None))))
            (one(Lifeline::Audience, Some(ChairMove::Audience)))
        }
    }

    /// The lifelines and the button to walk away, for the contestant, or for the host on their behalf.
    fn buttons(self) -> Markup {
        let locale = self.now.locale;
        let banked =
            self.asked.number.0.checked_sub(2).map(|below| self.ladder.prizes[below].text.as_str());
        let question = match banked {
            Some(prize) => t!(locale, "chair-walk-with", prize = prize),
            None => t!(locale, "walk-title", sum = 0),
        };
        let walk = button("", &t!(locale, "walk-confirm"), &chair_move(ChairMove::WalkAway));
        html! {
            .lifelines {
                (self.lifelines(self.is_live()))
                button.button.quiet.take type="button" data-opens="walk-away" disabled[!self.is_live()] {
                    (t!(locale, "chair-walk"))
                }
            }
            @if self.is_live() {
                (self.friends())
                (confirmation("walk-away", &question, &t!(locale, "chair-walk-text"), &t!(locale, "play-on"), &walk))
            }
        }
    }

    fn friends(self) -> Markup {
        let Self { now, ladder, .. } = self;
        let offered = match ladder.lifelines.contains(&Lifeline::Friend) {
            true if now.window.is_phone() => OFFERED_TO_THE_CONTESTANT,
            true => OFFERED_TO_THE_HOST,
            false => 0,
        };
        let contestant = ladder.contestant.as_ref().map(|&(seat, _)| seat);
        let friends = now.view.results().standings().filter(|&(seat, _)| Some(seat) != contestant);
        let find = t!(now.locale, "find-player");
        html! {
            dialog.card #friends aria-labelledby="friends-title" {
                h2 #friends-title { (t!(now.locale, "chair-whom")) }
                @if now.window.is_phone() && now.status.players > SEARCHED_FROM {
                    input type="text" data-filters="#friends [name=move]" aria-label=(find) placeholder=(find);
                }
                form.actions method="dialog" {
                    @for (seat, friend) in friends.take(offered) {
                        (button("", &friend.name, &chair_move(ChairMove::Friend(Some(seat)))))
                    }
                    button.button.quiet { (t!(now.locale, "cancel")) }
                }
            }
        }
    }

    /// The final answer's button. It is there before a choice, or its coming would move the options under the finger.
    fn final_button(self) -> Markup {
        let Self { now, ladder, .. } = self;
        html! {
            @if now.status.is_open {
                .final {
                    button.button.large form="moves" name="move" value=(chair_move(ChairMove::Final))
                        disabled[ladder.choice.is_none() || !ladder.is_deciding] { (final_question(now, ladder.choice)) }
                }
            }
        }
    }
}

fn chair_move(action: ChairMove) -> Value {
    json!(Move::Chair(action))
}

fn final_question(now: Now, choice: Option<usize>) -> String {
    match choice {
        Some(choice) => {
            t!(now.locale, "chair-final-question", letter = letter(choice).to_string())
        }
        None => t!(now.locale, "chair-final-unchosen"),
    }
}

fn chair_won(now: Now, winner: Option<&str>) -> String {
    match winner {
        Some(name) => t!(now.locale, "chair-won", name = name),
        None => t!(now.locale, "chair-unwon"),
    }
}

fn farewell(now: Now, contestant: Option<&str>, ending: Ending, prize: Option<&str>) -> Markup {
    let headline = match ending {
        Ending::Won => key!("chair-top"),
        Ending::Missed => key!("chair-missed"),
        Ending::WalkedAway => key!("chair-walked"),
    };
    html! {
        .studio.stacked.announcement #farewell {
            @if let Some(name) = contestant { p.lead { bdi { (name) } } }
            h2 { (t!(now.locale, headline)) }
            p.figure.prize { (prize.map_or_else(|| t!(now.locale, "chair-nothing"), String::from)) }
        }
    }
}
