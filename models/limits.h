#pragma once

#include <cstddef>

// Precedent's own bounds on its input. An agent's limits are with that agent.
namespace precedent {

/// The largest file that is read.
constexpr std::size_t MaxFileBytes = std::size_t{32} << 20;
/// Once a view has read this much of files larger than LargeFileBytes, further ones count as too large.
constexpr std::size_t MaxLargeFilesBytes = std::size_t{128} << 20;
constexpr std::size_t LargeFileBytes = std::size_t{256} << 10;
/// How much of a larger file is read, for an agent that wants only its head.
constexpr std::size_t HugeFileHeadBytes = std::size_t{1} << 20;
/// The largest git index, which holds about two million paths.
constexpr std::size_t MaxGitIndexBytes = std::size_t{256} << 20;
/// The longest path that is looked up.
constexpr std::size_t MaxPathBytes = 4096;
/// How many imports are followed from one file, those of its imports included.
constexpr std::size_t MaxImports = 10'000;
/// The largest prompt that is put together.
constexpr std::size_t MaxPromptBytes = std::size_t{64} << 20;

/// The largest JSON text. Agents keep their state in JSON files, which grow to megabytes.
constexpr std::size_t MaxJsonBytes = std::size_t{16} << 20;
/// The largest TOML or YAML text.
constexpr std::size_t MaxSettingsBytes = std::size_t{1} << 20;
/// How deep lists and maps may nest.
constexpr int MaxValueDepth = 100;
/// How many values one document may hold, counting a YAML alias as all that it stands for.
constexpr std::size_t MaxValueCount = 500'000;

/// The longest glob pattern.
constexpr std::size_t MaxPatternBytes = 4096;
/// How many patterns the braces of one pattern may stand for.
constexpr std::size_t MaxBraceResults = 1000;
/// How long those patterns may be together.
constexpr std::size_t MaxBraceBytes = std::size_t{256} << 10;
/// How deep braces, or extglob groups, may nest.
constexpr int MaxPatternDepth = 32;

} // namespace precedent
