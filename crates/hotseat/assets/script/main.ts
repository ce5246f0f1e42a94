// The server renders every screen and decides every score. This layer only makes it feel live.

import "./advance";
import "./clock";
import "./copy";
import "./cues";
import "./dialogs";
import "./drafts";
import "./guard";
import "./keys";
import "./mute";
import "./navigation";
import "./puzzles/code";
import "./puzzles/number";
import "./puzzles/replay";
import "./puzzles/tiles";
import "./puzzles/word";
import "./puzzles/word-reports";
import "./report";
import "./room/awake";
import "./room/fit";
import "./room/moves";
import "./room/staging";
import "./steady";
import "./tabs";
import "./themes";
import "./upload";
import { begin } from "./screen";

begin();
