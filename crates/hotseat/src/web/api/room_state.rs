//! A room as JSON. It is built from what the rules say that everyone may see.

use hotseat_rules::{
    Kind, Prompt, Reveal, View,
    games::millionaire::Lifeline,
    shows::{
        Player, Points, Scene, Seat, Step, TeamRow, Viewer,
        rounds::{
            RoundView,
            asking::Asked,
            hot_seat::{self, Friend, Ladder},
            puzzle::Board,
        },
    },
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{app::BOARD_ROWS, live::Room, model::id::RoomId};

#[derive(Serialize, ToSchema)]
pub(super) struct RoomState {
    #[schema(value_type = uuid::Uuid)]
    id: RoomId,
    title: String,
    /// What players type to join.
    code: Option<String>,
    /// Rises whenever the show moves on.
    turn: u32,
    scene: SceneName,
    /// The question or puzzle, counted from 0 through the whole show.
    step: Step,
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
    seat: Seat,
    name: String,
    team: Option<u8>,
    score: Points,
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
        let view = show.view(Viewer::Audience, room.now());
        let status = view.status();
        let results = view.results();
        let mut state = Self {
            id: room.stored.id,
            title: room.stored.title.clone(),
            code: room.stored.code.clone(),
            turn: status.turn,
            scene: SceneName::Lobby,
            step: status.step,
            round: status.round.0,
            rounds: status.round.1,
            open: status.is_open,
            paused: status.is_paused,
            locked: results.is_locked(),
            reading_left_ms: status.reading_left,
            time_left_ms: status.clock.map(|(left, _)| left),
            players: status.players,
            answered: status.answered.done,
            question: None,
            puzzle: None,
            contestant: None,
            prize: None,
            standings: results.standings().take(BOARD_ROWS.into()).map(RoomRow::from).collect(),
            teams: results.team_standings().into_iter().map(Team::from).collect(),
        };
        state.scene = match view.scene() {
            Scene::Lobby => SceneName::Lobby,
            Scene::Intro => SceneName::Intro,
            Scene::Round(round) => state.add_round(round),
            Scene::Standings => SceneName::Standings,
            Scene::Podium => SceneName::Podium,
        };
        state
    }

    fn add_round(&mut self, round: RoundView) -> SceneName {
        match round {
            RoundView::Questions(asked) => self.add_question(*asked, None),
            RoundView::Puzzle(puzzle) => {
                let view = if let Board::Watched(view) = puzzle.board { Some(view) } else { None };
                self.puzzle = Some(RoomPuzzle { game: puzzle.kind, view });
                SceneName::Puzzle
            }
            RoundView::Turns(turns) => {
                self.puzzle = Some(RoomPuzzle { game: turns.kind, view: Some(turns.board) });
                SceneName::Puzzle
            }
            RoundView::HotSeat(view) => match *view {
                hot_seat::View::Opening(asked, winner) => {
                    self.contestant = winner;
                    self.add_question(asked, None)
                }
                hot_seat::View::Rung(asked, mut ladder) => {
                    self.contestant = ladder.contestant.take().map(|(_, name)| name);
                    self.add_question(asked, Some(Chair::from(*ladder)))
                }
                hot_seat::View::Farewell { contestant, prize, .. } => {
                    self.contestant = contestant;
                    self.prize = prize;
                    SceneName::Farewell
                }
            },
        }
    }

    fn add_question(&mut self, asked: Asked, chair: Option<Chair>) -> SceneName {
        let Asked { prompt, number: (number, of), removed, void, .. } = asked;
        let (reveal, summary) = asked.reveal.unzip();
        let counts = summary.map(|lines| lines.into_iter().map(|(_, count)| count).collect());
        self.question =
            Some(RoomQuestion { prompt, number, of, removed, void, reveal, counts, chair });
        SceneName::Question
    }
}

impl From<(Seat, &Player)> for RoomRow {
    fn from((seat, player): (Seat, &Player)) -> Self {
        Self {
            rank: player.rank,
            seat,
            name: player.name.clone(),
            team: player.team,
            score: player.score,
        }
    }
}

impl From<TeamRow> for Team {
    fn from(TeamRow { rank, team, members, mean }: TeamRow) -> Self {
        Self { rank, team, members, score: mean }
    }
}

impl From<Ladder> for Chair {
    fn from(Ladder { prizes, lifelines, final_choice, audience, friend, .. }: Ladder) -> Self {
        let friend = match friend {
            Some(Friend::Says { option, .. } | Friend::StandIn { option, .. }) => Some(option),
            Some(Friend::Ringing(_)) | None => None,
        };
        let prizes = prizes.into_iter().map(|prize| prize.text).collect();
        Self { prizes, lifelines, final_choice, audience, friend }
    }
}
