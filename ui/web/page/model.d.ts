// Written by `go test ./ui/web -run Types -update`, from package post, screen.Foyer and all that they refer to.

declare namespace model {
  interface Account {
    Title: string;
    Ending: string;
    Won: boolean;
    Terms: Terms;
    Cast: Array<CastMember> | null;
    Story: Array<Chapter> | null;
    BestGuesser: string;
    Audit: Audit | null;
    LastBlow: Array<string> | null;
    Fate: Fate | null;
  }
  interface Action {
    Verb?: Verb;
    Step?: number;
    Seat?: number;
    To?: number;
    Number?: number;
    Text?: string;
    On?: boolean;
    Watch?: boolean;
    ID?: Array<number>;
    Table?: Array<number>;
    Tenure?: Tenure;
    Settings?: unknown;
  }
  interface Announcement {
    Headline: string;
    Lines: Array<string> | null;
  }
  interface Audio {
    Plays: boolean;
    Voices: Array<Language> | null;
  }
  interface Audit {
    Verdict: Verdict;
    Title: string;
    Judgement: string;
    Details: Array<string> | null;
    Head: Array<number>;
    Unread: boolean;
  }
  interface AuditMark {
    Verdict: Verdict;
    Label: string;
    Alarm: Array<string> | null;
    Action: Action;
  }
  interface Banner {
    Name: string;
    Tagline: string;
  }
  type Barrier = string;
  interface Block {
    Apart?: boolean;
    Text?: Text;
    Panel?: Panel;
    Item?: Item;
    Buttons?: Array<Button>;
    Toggle?: Toggle;
    Tiles?: Array<Tile>;
    Options?: Array<Option>;
    Stepper?: Stepper;
    Field?: Field;
    Keypad?: Keypad;
    Progress?: Progress;
    Entry?: Entry;
    Code?: Code;
    Hand?: Array<Card>;
    Lesson?: Lesson;
    Invite?: Invite;
    Tally?: Tally;
    Recap?: Recap;
  }
  interface Button {
    Label: string;
    Weight: Weight;
    Action: Action;
  }
  interface Camp {
    Title: string;
    Won: boolean;
    Parts: Array<CastMember> | null;
  }
  type Card = string;
  interface CastMember {
    Seat: number;
    Name: string;
    Dealt: Card;
    Role: string;
    Won: boolean;
    Alive: boolean;
    Bot: boolean;
  }
  interface Chapter {
    Title: string;
    Lines: Array<string> | null;
  }
  type Chime = string;
  interface Clock {
    Length: number;
    Deadline: Time;
    Stopped: number;
  }
  interface Code {
    Label: string;
    Text: string;
  }
  interface Content {
    Ring: Ring | null;
    Dock: Dock | null;
    Cover: Cover | null;
    Scene: Scene | null;
    Captions: Array<string> | null;
    Narration: Narration | null;
    Phrase: Phrase | null;
    Announcement: Announcement;
    Keys: Array<Key> | null;
    Cue: string;
    Aside: string;
    Alarm: Array<string> | null;
    Coaching: Announcement | null;
    Buttons: Array<Button> | null;
    Footnote: string;
  }
  interface Count {
    Name: string;
    Evidence: Mark;
    Votes: number;
    Latest: boolean;
  }
  interface Cover {
    Title: string;
    Dial: Dial;
    Warning: string;
    Skip: Button | null;
  }
  interface Deed {
    Actor: Card | null;
    Occasion: SceneKind;
    Who: string;
    What: string;
    Target: Unmasked;
    Instead: SceneKind;
    Fatal: boolean;
    Untold: boolean;
    News: News | null;
  }
  interface Detour {
    Label: string;
    URL: string;
    Cost: string;
  }
  interface Dial {
    Figure: string;
    Caption: string;
    Gauged: boolean;
    Full: number;
    Dim: boolean;
    Code: boolean;
  }
  interface Display {
    Short: boolean;
    Large: boolean;
    CanFill: boolean;
    Filled: boolean;
    LosesFingers?: boolean;
  }
  interface Dock {
    Dial: Dial;
    Suspects: Array<Suspect>;
  }
  interface End {
    Notices: Array<Notice> | null;
    Recap: Recap;
    Seats: Array<Seat> | null;
    TooLate: string;
    Checking: Progress | null;
    Tally: Tally;
    News: News | null;
    Buttons: Array<Array<Button> | null> | null;
  }
  interface Entry {
    Card: Card;
    Mark: Mark;
    Name: string;
    Summary: string;
    Side: string;
    AtNight: string;
  }
  type Event = string;
  type Failure = string;
  interface Fate {
    Seat: number;
    Dealt: Card;
    Won: boolean;
    Headline: string;
    Why: string;
  }
  interface Field {
    Name: string;
    Label: string;
    Text: string;
    Hint: string;
    Edit: Action;
    Submit: Action;
    Line?: number;
  }
  interface File {
    Name: string;
    Content: string;
  }
  interface Finale {
    Notices: Array<Notice> | null;
    Outcome: string;
    Players: Array<Array<Unmasked> | null> | null;
    Replay: Array<Deed> | null;
    Honours: Honours | null;
    News: News | null;
    Audit: AuditMark;
    Buttons: Array<Button> | null;
  }
  interface Finder {
    Name: Field;
    TablesLabel: string;
    Tables: Array<Listing> | null;
    Searching: Announcement;
    Help: Item | null;
  }
  interface Foyer {
    Scanned: Page;
    Asked: Page;
    Tableless: Page;
    Sheets: Array<FoyerSheet> | null;
  }
  interface FoyerSheet {
    Opener: Action;
    Sheet: Sheet;
  }
  interface Game {
    Prompt: Prompt;
    Turn: number;
    Seats: Array<Seat> | null;
    Choices: number;
    Narration: string;
    Holdup: Holdup;
    Holdups: Array<Holdup> | null;
    Phase: string;
    Remark: string;
    Clock: Clock;
    Awaited: number;
    Parting: string;
    Content: Content;
    Notices: Notices;
    Watcher: Watcher | null;
    Sharing: Sharing | null;
    History: Button | null;
    HoldButtons: Array<HoldButton> | null;
  }
  type Glyph = string;
  interface Guessers {
    Label: string;
    Names: string;
    Lines: Array<string> | null;
  }
  interface HoldButton {
    Secret: Secret;
    Label: string;
    Press: Action;
    Release: Action;
  }
  type Holdup = string;
  interface Home {
    Language: Button;
    Notices: Array<Notice> | null;
    Finder: Finder | null;
    Download?: Dial;
    Waiting: Announcement;
    Advice: string;
    Detour: Detour | null;
    Buttons: Array<Array<Button> | null> | null;
  }
  interface Honours {
    Guessers: Guessers | null;
    Tally: Tally;
  }
  interface Icon {
    Glyph: Glyph;
    Label: string;
    Action: Action;
  }
  interface Invitation {
    Holdup: Holdup;
    Notices: Array<Notice> | null;
    Ring: Ring;
    Rehearsal: string;
    Misdeal: Array<string> | null;
    Invite: Invite | null;
    WiFi: WiFiStep | null;
    HowToJoin: string;
    Code: Code | null;
    Deck: string;
    Buttons: Array<Button> | null;
  }
  interface Invite {
    WiFi: Poster | null;
    Table: Poster | null;
    Advice: string;
    Elsewhere: string;
    Warning: string;
    Site: Button | null;
  }
  interface Item {
    Title: string;
    Detail: string;
    Verb: string;
    Action: Action;
  }
  interface Key {
    Mark: Mark;
    Meaning: string;
  }
  interface Keypad {
    Typed: number;
    Length: number;
    Status: string;
    Digits: Array<Button>;
    Erase: Button;
  }
  type Language = string;
  interface Lead {
    Text: string;
    Tone: Tone;
    Action: Action;
  }
  interface Lesson {
    Plate: Plate;
    Paragraphs: Array<string> | null;
  }
  interface Listing {
    Join: Item;
    Watch: Button | null;
  }
  interface Lobby {
    Prompt: Prompt;
    Holdup: Holdup;
    Notices: Array<Notice> | null;
    Ring: Ring;
    Vacancies: number;
    Offer: Offer;
    Moving: Announcement;
    Buttons: Array<Button> | null;
    ShowInvite: Button | null;
    Invite: Invite | null;
    Code: Code | null;
  }
  type Mark = string;
  interface Narration {
    Label: string;
    Words: string;
  }
  interface News {
    Event: Event;
    Age: number;
    From: number;
    To: number;
  }
  interface Notice {
    Text: string;
    Advice: string;
    Offer: Button | null;
  }
  interface Notices {
    Table: Array<Notice> | null;
    Going: Notice | null;
    Requests: Array<Request> | null;
    Warnings: Array<string> | null;
    Abandon: Item | null;
  }
  interface Offer {
    Misdeal: Array<string> | null;
    Deck: Item;
    Piles: Array<Pile> | null;
    Crowded: boolean;
    Changed: boolean;
    Fault: string;
    Missed: string;
    FairPlay: Lead;
    SmallPrint: SmallPrint;
  }
  interface Option {
    Label: string;
    Chosen: boolean;
    Action: Action;
  }
  interface Order {
    Start?: Settings;
    Path?: string;
    Site?: SiteStart;
    Barrier?: Barrier;
    Display?: Display;
    Do?: Action;
    Cover?: boolean;
    Background?: boolean;
    Foreground?: boolean;
    Audio?: Audio;
    Uncopied?: boolean;
    Read?: File;
  }
  interface Page {
    ID: string;
    Title: string;
    Subtitle: string;
    Daylight: boolean;
    Sky: Sky;
    Corner: Icon;
    Menu: Icon;
    Banner: Banner | null;
    Trouble: Trouble | null;
    Home: Home | null;
    Lobby: Lobby | null;
    Game: Game | null;
    End: End | null;
    TableScreen: TableScreen | null;
  }
  interface Panel {
    Texts: Array<Text> | null;
    Bad: boolean;
  }
  interface Phrase {
    About: string;
    Words: string;
    Warning: string;
  }
  interface Picture {
    Name: string;
    Recap: Recap;
  }
  interface Pile {
    Card: Card;
    Count: number;
  }
  interface Plate {
    Village: boolean;
    FaceDown: string;
    Ring: Ring | null;
    Evidence: Array<Key> | null;
    Cards: Array<Card> | null;
  }
  interface Poster {
    Code: string;
    Label: string;
    Text: string;
  }
  interface Progress {
    Headline: string;
    Text: string;
    Dial: Dial;
  }
  type Prompt = string;
  interface Recap {
    Account: Account;
    Camps: Array<Camp> | null;
    Mine: number;
  }
  interface Report {
    Failure?: Failure;
    Ready?: boolean;
    Pulse?: boolean;
    View?: View;
    Stranded?: boolean;
    Settings?: Settings;
    Save?: File;
    Copy?: string;
    Picture?: Picture;
    PickRecord?: boolean;
    Fill?: boolean;
  }
  interface Request {
    Phrase: string;
    Status: Array<string> | null;
    Cancel: Button | null;
    Review: Item | null;
  }
  interface Ring {
    Seats: Array<Seat> | null;
    Dial: Dial;
    Move: Action;
    News: News | null;
  }
  interface Scene {
    ID: string;
    Kind: SceneKind;
    Title: string;
    Yours: string;
    Card: ShownCard | null;
    Counts: Array<Count> | null;
    Age: number;
    Still: boolean;
  }
  type SceneKind = string;
  interface Score {
    Name: string;
    Wins: string;
    Leads: boolean;
  }
  interface Screen {
    Page: Page;
    SecretPanel: SecretPanel | null;
    Sheet: Sheet | null;
    Busy: Dial | null;
    Toast: Toast | null;
    Escape: Action;
    Back: Action;
    Sound: Sound;
    Buzz: boolean;
    Awake: boolean;
    Lasts: number;
  }
  interface Seat {
    Number: number;
    Name: string;
    Empty: boolean;
    Mine: boolean;
    Chosen: boolean;
    Touched: boolean;
    Called: boolean;
    Marks: Array<Mark> | null;
    Tokens: number;
    Vote: Mark;
    Tap: Action;
    Card: ShownCard | null;
    Keeper: boolean;
    Accepted: boolean;
  }
  interface SeatCard {
    Name: string;
    Role: string;
  }
  type Secret = string;
  interface SecretPanel {
    Secret: Secret;
    Tenure: Tenure;
    Portrait: Card | null;
    Title: string;
    Lines: Array<string> | null;
    Tip: string;
    Learned: Array<string> | null;
    Everyone: Array<SeatCard> | null;
    Dense: boolean;
    Clock: string;
    Cover: Action;
    Pretence: string;
  }
  interface Settings {
    Name: string;
    Language: Language;
    Timed: boolean;
    Large: boolean;
    Muted: boolean;
    Still: boolean;
    Table: string;
  }
  interface Sharing {
    Stage: Stage;
    Look: Button | null;
    Tenure: Tenure;
    CoversAt: number;
    PutDown: Action;
  }
  interface Sheet {
    Kind: string;
    Title: string;
    Back: Icon;
    Close: Icon;
    Blocks: Array<Block> | null;
    Foot: Array<Block> | null;
    Place: string;
    Buttons: Array<Button> | null;
  }
  interface ShownCard {
    Card: Card;
    Name: string;
  }
  interface SiteStart {
    Origin: string;
    Fragment: string;
  }
  type Sky = string;
  interface SmallPrint {
    Pace: string;
    Timers: string;
    Warnings: Array<string> | null;
    Notes: Array<string> | null;
  }
  interface Sound {
    Chime: Chime;
    Drum: boolean;
    Speech: Speech | null;
  }
  interface Speech {
    Number: number;
    Text: string;
    Language: Language;
    Done: Action;
  }
  type Stage = string;
  interface Stepper {
    Label: string;
    Value: string;
    Less: Icon;
    More: Icon;
  }
  type Style = string;
  interface Suspect {
    Name: string;
    Evidence: Mark;
    EvidenceName: string;
    Why: string;
    Lit: boolean;
    Tap: Action;
  }
  interface TableScreen {
    Invitation: Invitation | null;
    Game: Game | null;
    Finale: Finale | null;
    Code: string;
  }
  interface Tally {
    Unkept: Announcement | null;
    Title: string;
    About: string;
    Scores: Array<Score> | null;
    Praise: string;
  }
  type Tenure = string;
  interface Terms {
    Deck: string;
    Warnings: Array<string> | null;
    Variants: Array<string> | null;
  }
  interface Text {
    Style: Style;
    Lines: Array<string> | null;
  }
  interface Tile {
    Card: Card;
    Label: string;
    On: boolean;
    Action: Action;
  }
  type Time = string;
  interface Toast {
    Text: string;
    Bad: boolean;
    Clear: Action;
  }
  interface Toggle {
    Label: string;
    About: string;
    On: boolean;
    Action: Action;
  }
  type Tone = string;
  interface Trouble {
    Notes: Array<Block> | null;
    Foot: Array<Block> | null;
  }
  interface Unmasked {
    Name: string;
    Card: Card;
    CardName: string;
    Won: boolean;
  }
  type Verb = string;
  type Verdict = string;
  interface View {
    Screen: Screen;
    Language: Language;
  }
  interface Watcher {
    Status: string;
    TakeSeat: Button | null;
  }
  type Weight = string;
  interface WiFiStep {
    Label: string;
    Which: string;
    Offer: Button;
  }
}
