#include <algorithm>

#include "codec/io/error.h"
#include "codec/io/text.h"
#include "fs/cli/known_problems.h"
#include "fs/cli/reports.h"
#include "fs/cli/terminal.h"
#include "fs/cli/verbs.h"
#include "fs/store/history.h"
#include "fs/system/disk.h"
#include "fs/system/file.h"
#include "fs/tree/explain.h"
#include "fs/tree/search.h"

namespace wastefs::cli {
namespace {

using tree::FileType;

bool LeadsToDirectory(const tree::Place& place) {
  return place.type() == FileType::kDirectory || place.type() == FileType::kLink;
}

// "rw  NAME  integer  range=1..10 file=SAVE.DAT offset=7"
std::string LongLine(const tree::Place& place, std::size_t name_width) {
  std::string line =
      fmt::format("{}  {:{}}", place.IsWritable() ? "rw" : "r-", place.Name(), name_width);
  for (const auto& [key, value] : tree::DescribePlace(place)) {
    line += key == "type" ? "  " + value : fmt::format("  {}={}", key, value);
  }
  return line;
}

void PrintValues(tree::Session& session, const Arguments& arguments) {
  session.Dump(session.tree().ResolveToEntry(arguments.Operand(1)), arguments.Has(option::kJson),
               Print);
}

// For git, which would show a stamp as a change, and gives up on the whole diff if this fails.
int DumpAlone(const Arguments& arguments) {
  const std::string& file = arguments.operands[0];
  if (os::IsDirectory(file)) FailIn(file, Code::kInvalid, "--alone takes a file");
  const os::LoneLink lone(file);
  tree::Session session(std::make_unique<GameSource>(lone.path(), arguments.source_options),
                        arguments.source_options.code_page);
  if (const std::optional<Error> damage = DamageIn([&] { session.Children(session.Root()); })) {
    if (arguments.Has(option::kJson)) throw Error(*damage);
    // Without the file, whose temporary folder would differ each time.
    Print(fmt::format("# cannot be read: {}\n", Printable(damage->problem().Text())));
    return 0;
  }
  PrintValues(session, arguments);
  return 0;
}

}  // namespace

int Get(const Arguments& arguments) {
  tree::Session session = OpenSession(arguments);
  for (std::size_t i = 1; i < arguments.operands.size(); ++i) {
    tree::Place place = session.Resolve(arguments.operands[i]);
    if (place.type() == FileType::kLink)
      place = session.tree().ResolveToEntry(arguments.operands[i]);
    const bool is_binary = place.type() == FileType::kBlock || place.type() == FileType::kPicture;
    const std::string content = session.Read(place);
    if (is_binary && OutputIsTerminal()) {
      for (const std::string_view line : Split(content, '\n')) Print(Printable(Trim(line)) + '\n');
    } else {
      Print(content);
    }
  }
  return 0;
}

int List(const Arguments& arguments) {
  tree::Session session = OpenSession(arguments);
  const tree::Place place = session.Resolve(arguments.Operand(1));
  const std::vector<tree::Place> places =
      LeadsToDirectory(place) ? session.Children(place) : std::vector{place};
  std::size_t width = 0;
  for (const tree::Place& each : places) width = std::max(width, each.Name().size());
  for (const tree::Place& each : places) {
    Print(arguments.Has(option::kLong) ? LongLine(each, width) : each.Name());
    Print(arguments.Has(option::kSlash) && !arguments.Has(option::kLong) && LeadsToDirectory(each)
              ? "/\n"
              : "\n");
  }
  return 0;
}

int Explain(const Arguments& arguments) {
  tree::Session session = OpenSession(arguments);
  const auto notation =
      arguments.Has(option::kJson) ? tree::Notation::kJson : tree::Notation::kText;
  Print(tree::Explain(session.Resolve(arguments.operands[1]), session.tree().text(), notation));
  return 0;
}

int Search(const Arguments& arguments) {
  tree::Session session = OpenSession(arguments);
  tree::Search search(session.tree(), {arguments.operands.begin() + 1, arguments.operands.end()});
  search.VisitDirectory(session.Root());
  const std::vector<tree::Found> results = search.TakeResults();
  for (const tree::Found& found : results) {
    Print(fmt::format("{}\t{}\n", Printable(found.path), Printable(found.description)));
  }
  for (const Error& damage : search.damage()) Tell(fmt::format("not searched: {}", damage.what()));
  if (results.empty()) {
    Tell(
        "nothing has all of these words; the texts of Fallout's quests, and a mod's own names, "
        "need --game-data");
  }
  return results.empty() ? 1 : 0;
}

int Dump(const Arguments& arguments) {
  if (arguments.Has(option::kAlone)) return DumpAlone(arguments);
  tree::Session session = OpenSession(arguments);
  PrintValues(session, arguments);
  return 0;
}

int Check(const Arguments& arguments) {
  std::optional<KnownProblems> known;
  if (arguments.Has(option::kBaseline)) known.emplace(arguments.ValueOf(option::kBaseline));
  Problems problems = OpenSource(arguments)->Check();
  if (known) problems = known->NewAmong(problems);
  // What is saved may become a baseline, so it names every repeat.
  PrintProblems(WithoutRepeats(problems, OutputIsTerminal() ? kFewPlaces : SIZE_MAX), arguments);
  if (arguments.Has(option::kStrict)) return problems.empty() ? 0 : 1;
  return std::ranges::count(problems, Severity::kError, &Problem::severity) == 0 ? 0 : 1;
}

int Log(const Arguments& arguments) {
  PrintEdits(store::ReadHistory(OpenSource(arguments)->HistoryPath()), arguments);
  return 0;
}

}  // namespace wastefs::cli
