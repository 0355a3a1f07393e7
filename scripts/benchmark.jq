# Turns benchmark.sh's figures into text, each part between <!-- NAME --> and <!-- end --> in $page.

def whole: round | tostring | [while(length > 0; .[:-3]) | .[-3:]] | reverse | join(",");
def fixed($places): pow(10; $places) as $scale | (. * $scale | round) as $n
  | "\($n / $scale | floor)." + ($n % $scale + $scale | tostring | .[1:]);
def digits3: if . >= 99.95 then whole elif . >= 9.995 then fixed(1) else fixed(2) end;
def times: (if . >= 0.995 then fixed(1) else fixed(2) end) + "×";
def plural($noun): "\(.) \($noun)" + if . > 1 then "s" else "" end;
def as_text: gsub("(?<mark>[][\\\\`*_<>|#~&$])"; "\\\(.mark)");
def row: "| " + join(" | ") + " |";
def table(heads; rows):
  ([heads] | row), "|---|" + ([heads][1:] | map("--:|") | add), (rows | row);

def sets: "forum", "hardest", "top1465", "clue17";
def whole_lists: "forum", "all-clue17";
def boards: $ARGS.positional[];
def design: "`\(.solver)`" + if .solver == "simple" then "" else ", " + (.engines | plural("engine")) end;
def megahertz: .clock_hz / 1e4 | round / 100 | tostring;
def simulated_us: .total_cycles / .clock_hz / .puzzles * 1e6;
def measured_us: 1e6 / .puzzles_per_second;
def rate: .puzzles / .wall_seconds;

def is_ours: .device == "cpu";
def is_our_command: .device == "external" and .solver == "solve";
def software_name:
  (if is_ours then "`fast`" elif is_our_command then "`solve` with `fast`" else .solver | as_text end)
  + if .cores > 1 then " on \(.cores) cores" else "" end;

. as $all
| def figures($kind): $all[] | select(.kind == $kind);
  def streamed($board; $set): figures("stream") | select(.board == $board and .set == $set);
  def software($set): [figures("software") | select(.set == $set)] | sort_by(is_our_command, is_ours)[];
  def rivals($set): software($set) | select(is_our_command | not);
  def one_core_rivals($set): rivals($set) | select(.cores == 1 or (is_ours | not));
  # The same solver as the input, on another set.
  def on($set): . as $row | software($set)
    | select(.device == $row.device and .solver == $row.solver and (.cores == $row.cores or (is_ours | not)));
  def quickest($set): [one_core_rivals($set)] | min_by(measured_us);
  def gain($board): measured_us / (streamed($board; .set) | simulated_us);
  def simulator($set; $jobs): [figures("simulator") | select(.set == $set and .jobs == $jobs)] | max_by(rate);
  def late($turn_round): figures("late") | select(.turn_round_us == $turn_round);

  figures("machine") as $machine
| ("\($machine.cpu | as_text) (\($machine.instruction_set))") as $cpu
| {
  headline: [
    "**Simulated, the \(last(boards)) solves hard puzzles \(quickest("forum") | gain(last(boards)) | times) as fast as one core with the quickest software below.**",
    "",
    "Throughput of `parallel` on all \(streamed(first(boards); "forum").puzzles | whole) puzzles of the Enjoy Sudoku Players' Forum's hardest list,",
    "shuffled. The hardware is simulated, link included. The software is measured on one core of an",
    "\($cpu).",
    "",
    table("Board", "Engines", "MHz", "Simulated µs a puzzle",
          "Against " + (one_core_rivals("forum") | software_name);
      boards as $board | streamed($board; "forum")
      | [$board, (.engines | whole), megahertz, (simulated_us | digits3),
         (one_core_rivals("forum") | gain($board) | times)]),
    "",
    "`fast` is this project's own SIMD solver. On easy puzzles the link is the limit: on the 17-clue list",
    quickest("clue17") as $best
    | "\(last(boards)) takes \(streamed(last(boards); "clue17") | simulated_us | digits3) µs a puzzle, "
      + (if ($best | gain(last(boards))) < 1 then "and loses to " else "ahead of " end)
      + "\($best | software_name) at \($best | measured_us | digits3) µs."],

  machine: ["Measured on \($cpu).", ($machine.warnings[] | "", "**\(as_text)**")],

  times: [table("µs a puzzle", sets;
    (boards as $board | streamed($board; "forum")
     | ["\($board), \(.engines | plural("engine")), simulated at \(megahertz) MHz"]
       + [streamed($board; sets) | simulated_us | digits3]),
    (["The link alone, simulated"]
     + [(sets | sub("forum"; "hard")) as $set | figures("link") | select(.set == $set) | simulated_us | digits3]),
    (rivals("forum") | [software_name + ", measured"] + [on(sets) | measured_us | digits3]))],

  ratios: [table("Simulated throughput of", sets;
    boards as $board | rivals("forum")
    | ["\($board) against \(software_name)"] + [on(sets) | gain($board) | times])],

  designs: [table("Design", "Cycles a puzzle, streamed", "Cycles alone", "Simulated µs alone",
                  "Speed-up alone", "Guesses alone";
    [figures("design")] | group_by(.solver)[] | sort_by(.engines) | first.mean_cycles as $one | .[]
    | [design, (.total_cycles / .puzzles, .mean_cycles | whole),
       "\(.mean_seconds * 1e6 | digits3) at \(megahertz) MHz", ($one / .mean_cycles | times),
       (.mean_guesses | fixed(1))])],

  count: [table("Board", "Simulated cycles", "Simulated µs";
    boards as $board | figures("count") | select(.board == $board)
    | ["\($board) at \(megahertz) MHz", (.total_cycles, simulated_us | whole)])],

  questions: [table("Simulated µs a question", "`filter`", "`minimize`";
    boards as $board | [figures("filter", "minimize") | select(.board == $board)]
    | ["\($board) at \(first | megahertz) MHz"] + map(simulated_us * .puzzles / .questions | digits3))],

  cliff: [table("Design", "Proved unsolvable", "Most simulated cycles";
    [figures("cliff")] | unique_by(.solver, .engines)[]
    | [design, "\(.unsolvable) of \(.puzzles)", (.worst_seconds * .clock_hz | whole)])],

  late: [[figures("late").turn_round_us] | unique as $turn_rounds
    | table("Simulated µs a puzzle", ($turn_rounds[] | if . == 0 then "At once" else "\(whole) µs" end);
      ("hard", "clue17") as $set | boards as $board
      | [late($turn_rounds[]) | select(.board == $board and .set == $set) | simulated_us]
      | first as $ideal
      | ["\($board), \($set)", ($ideal | digits3)]
        + (.[1:] | map("\(digits3) (+\([100 * (. / $ideal - 1), 0] | max | round)%)")))],

  area: [table("Shipped design", "Slices", "LUTs", "Flip-flops", "Block RAMs", "MHz", "Routed ns",
               "Signed off ns";
    boards as $board | figures("area") | select(.board == $board)
    | ["\(.board) \(design)", (.slices, .luts, .ffs, .brams | whole), megahertz,
       (.period_ns, .signed_off_ns | fixed(2))])],

  commands: [table("Measured µs of processor time a puzzle", "forum", "The whole 17-clue list";
    (software("forum") | select(is_ours | not)
     | [software_name] + [on(whole_lists) | measured_us | digits3]),
    (["The driver, on a transport that answers at once"]
     + [whole_lists as $set | figures("driver") | select(.set == $set)
        | .cpu_seconds / .puzzles * 1e6 | digits3]))],

  simulator: [table("Set", "`--jobs`", "Puzzles a second", "Simulated cycles a second", "Speed-up", "Peak MB";
    simulator("hard", "clue17"; 1, 2)
    | [.set, (.jobs, rate, .total_cycles / .wall_seconds | whole),
       (rate / (simulator(.set; 1) | rate) | times), (.kilobytes / 1024 | whole)])]
}
| reduce to_entries[] as {$key, $value} ($page;
    sub("<!-- \($key) -->\n(.*\n)*?<!-- end -->";
        "<!-- \($key) -->\n\n\($value | join("\n"))\n\n<!-- end -->"))
