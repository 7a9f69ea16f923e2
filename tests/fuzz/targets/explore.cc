#include "tests/fuzz/targets/explore.h"

#include <algorithm>
#include <random>

#include "fs/source/game_source.h"
#include "fs/tree/session.h"

namespace wastefs::testing {
namespace {

using tree::FileType;

class Explorer {
 public:
  Explorer(const std::string& path, std::uint64_t choice)
      : session_(std::make_unique<GameSource>(path, SourceOptions()), CodePage()),
        random_(choice) {}

  bool HasErrors() {
    return std::ranges::any_of(
        static_cast<GameSource&>(session_.source()).Check(),
        [](const Problem& problem) { return problem.severity == Severity::kError; });
  }

  bool ReadPart(const std::string& part) {
    return Succeeds([&] { Read(session_.Resolve(part)); });
  }

  void ReadReports() {
    for (const tree::Place& place : session_.Children(session_.Root())) {
      if (place.type() == FileType::kReport) Read(place);
    }
  }

  // Goes down from `part` at random, and sets the value or removes the entry at which it ends.
  void RehearseEdit(const std::string& part) {
    tree::Place place = session_.Resolve(part);
    while (place.type() == FileType::kDirectory || place.type() == FileType::kSheet) {
      const std::string path = place.Path();
      if (place.type() == FileType::kSheet)
        place = session_.Resolve(path.substr(0, path.size() - 4));
      if (random_() % 4 == 0 && session_.Child(place, "remove"))
        return Rehearse(place.Path() + "/remove", "1");
      const std::vector<tree::Place> children = session_.Children(place);
      if (children.empty()) return;
      place = children[random_() % children.size()];
    }
    Rehearse(place.Path(), place.type() == FileType::kBlock ? session_.Read(place)
                                                            : std::to_string(random_() % 12));
  }

 private:
  void Read(const tree::Place& place) {
    Succeeds([&] {
      if (place.type() != FileType::kDirectory) {
        session_.Read(place);
        return;
      }
      for (const tree::Place& child : session_.Children(place)) Read(child);
    });
  }

  void Rehearse(const std::string& path, const std::string& content) {
    session_.Write(path, content, tree::EditMode::kRehearse);
  }

  tree::Session session_;
  std::mt19937_64 random_;
};

}  // namespace

Exploration Explore(const std::string& path, const std::vector<std::string>& parts,
                    std::uint64_t choice) {
  Exploration found;
  Succeeds([&] {
    Explorer explorer(path, choice);
    if (choice % 4 == 0) explorer.ReadReports();  // They cost as much as all the rest.
    found.has_all_parts = true;
    for (const std::string& part : parts) found.has_all_parts &= explorer.ReadPart(part);
    Succeeds([&] { explorer.RehearseEdit(parts.at(choice % parts.size())); });
    found.has_errors = explorer.HasErrors();
  });
  return found;
}

}  // namespace wastefs::testing
