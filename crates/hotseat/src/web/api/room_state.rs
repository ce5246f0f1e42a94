//! A room as JSON. It is built from what the rules say that everyone may see.

use hotseat_rules::{
    Kind, Prompt, Reveal, View,
    games::millionaire::Lifeline,
    shows::{ChairScene, Friend, QuestionScene, Scene, Seat, TeamRow},
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{app::BOARD_ROWS, live::Room};

#[derive(Serialize, ToSchema)]
pub(super) struct RoomState {
    id: Uuid,
    title: String,
    /// What players type to join.
    code: Option<String>,
    /// Rises whenever everyone's screen changes.
    turn: u32,
    scene: SceneName,
    /// The question or puzzle, counted from 0 through the whole show.
    step: usize,
    /// From 1.
    round: usize,
    rounds: usize,
    /// Whether a question or puzzle is waiting for answers.
    open: bool,
    paused: bool,
    locked: bool,
    /// Until answers are taken.
    reading_left_ms: u64,
    time_left_ms: Option<u64>,
    players: usize,
    answered: usize,
    question: Option<RoomQuestion>,
    puzzle: Option<RoomPuzzle>,
    /// In the hot seat.
    contestant: Option<String>,
    /// What the contestant leaves with.
    prize: Option<String>,
    /// The top 15, by the steps that are closed.
    standings: Vec<RoomRow>,
    teams: Vec<Team>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SceneName {
    Lobby,
    Intro,
    Question,
    Puzzle,
    Farewell,
    Standings,
    Podium,
}

#[derive(Serialize, ToSchema)]
struct RoomQuestion {
    #[serde(flatten)]
    prompt: Prompt,
    /// Within its round, from 1.
    number: usize,
    of: usize,
    removed: Vec<usize>,
    void: bool,
    /// Null until the question is closed.
    reveal: Option<Reveal>,
    /// How many chose each option. Null until the question is closed.
    counts: Option<Vec<usize>>,
    chair: Option<Chair>,
}

#[derive(Serialize, ToSchema)]
struct Chair {
    /// Lowest first.
    prizes: Vec<String>,
    /// Those still unused.
    lifelines: Vec<Lifeline>,
    /// The contestant's, once the room's own answers are in.
    final_choice: Option<usize>,
    /// In percent.
    audience: Option<[u8; 4]>,
    friend: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct RoomPuzzle {
    game: Kind,
    /// As for a player who has not moved.
    view: Option<View>,
}

#[derive(Serialize, ToSchema)]
struct RoomRow {
    rank: usize,
    /// Names the player in a command.
    seat: usize,
    name: String,
    team: Option<u8>,
    score: u32,
}

#[derive(Serialize, ToSchema)]
struct Team {
    rank: usize,
    team: u8,
    members: usize,
    /// Its members' mean.
    score: f64,
}

impl RoomState {
    pub(super) fn of(room: &Room) -> Self {
        let show = room.show();
        let status = show.status(room.now());
        let (mut question, mut puzzle, mut contestant, mut prize) = (None, None, None, None);
        let scene = match show.scene() {
            Scene::Lobby => SceneName::Lobby,
            Scene::Intro => SceneName::Intro,
            Scene::Question(mut asked) => {
                (contestant, question) = (asked.contestant.take(), Some((*asked).into()));
                SceneName::Question
            }
            Scene::Puzzle(game, _) => {
                let view = show.onlookers_puzzle();
                puzzle = Some(RoomPuzzle { game, view });
                SceneName::Puzzle
            }
            Scene::Farewell { contestant: leaving, prize: won, .. } => {
                (contestant, prize) = (leaving, won);
                SceneName::Farewell
            }
            Scene::Standings => SceneName::Standings,
            Scene::Podium => SceneName::Podium,
        };
        let row = |(seat, &Seat { rank, ref name, team, score, .. })| RoomRow {
            rank,
            seat,
            name: String::clone(name),
            team,
            score,
        };
        let team =
            |TeamRow { rank, team, members, mean }| Team { rank, team, members, score: mean };
        Self {
            id: room.stored.id,
            title: room.stored.title.clone(),
            code: room.stored.code.clone(),
            turn: show.turn(),
            scene,
            step: status.step,
            round: status.round.0,
            rounds: status.round.1,
            open: status.is_open,
            paused: status.is_paused,
            locked: show.is_locked(),
            reading_left_ms: status.reading_left,
            time_left_ms: status.clock.map(|(left, _)| left),
            players: status.players,
            answered: status.handed_in.0,
            question,
            puzzle,
            contestant,
            prize,
            standings: show.standings().take(BOARD_ROWS.into()).map(row).collect(),
            teams: show.team_standings().into_iter().map(team).collect(),
        }
    }
}

impl From<QuestionScene> for RoomQuestion {
    fn from(scene: QuestionScene) -> Self {
        let QuestionScene { prompt, number: (number, of), removed, void, .. } = scene;
        let ((reveal, counts), chair) = (scene.reveal.unzip(), scene.chair.map(Chair::from));
        Self { prompt, number, of, removed, void, reveal, counts, chair }
    }
}

impl From<ChairScene> for Chair {
    fn from(
        ChairScene { prizes, lifelines, final_choice, audience, friend, .. }: ChairScene,
    ) -> Self {
        let friend = match friend {
            Some(Friend::Says { option, .. } | Friend::StandIn { option, .. }) => Some(option),
            Some(Friend::Ringing(_)) | None => None,
        };
        let prizes = prizes.into_iter().map(|prize| prize.text).collect();
        Self { prizes, lifelines, final_choice, audience, friend }
    }
}
