// Counts the words of a text with strings, streams, a regex, threads and a coroutine. The C++
// library calls back into the program for each: virtual functions, templates and thread bodies.
#include <algorithm>
#include <condition_variable>
#include <coroutine>
#include <exception>
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <queue>
#include <regex>
#include <sstream>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

template <class T> class Generator {
public:
  struct promise_type {
    std::optional<T> value;
    std::exception_ptr failure;
    Generator get_return_object() { return Generator(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(T next) {
      value = std::move(next);
      return {};
    }
    void return_void() {}
    void unhandled_exception() { failure = std::current_exception(); }
  };

  Generator(const Generator &) = delete;
  ~Generator() { handle.destroy(); }

  std::optional<T> next() {
    handle.resume();
    if (handle.promise().failure) std::rethrow_exception(handle.promise().failure);
    return std::exchange(handle.promise().value, std::nullopt);
  }

private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Generator(Handle handle) : handle(handle) {}
  Handle handle;
};

using Token = std::variant<std::string, long>;

Generator<Token> tokens(std::string text) {
  static const std::regex pattern("([[:alpha:]]+)|(-?[0-9]+)");
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);)
    for (std::sregex_iterator it(line.begin(), line.end(), pattern), end; it != end; ++it) {
      Token token = (*it)[1].matched ? Token(it->str()) : Token(std::stol(it->str()));
      co_yield token;
    }
}

class Channel {
public:
  void send(std::optional<Token> token) {
    std::scoped_lock lock(mutex);
    waiting.push(std::move(token));
    changed.notify_one();
  }

  std::optional<Token> receive() {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return !waiting.empty(); });
    auto token = std::move(waiting.front());
    waiting.pop();
    return token;
  }

private:
  std::mutex mutex;
  std::condition_variable changed;
  std::queue<std::optional<Token>> waiting;
};

struct Counts {
  std::map<std::string, int> words;
  long sum = 0;
  void operator()(const std::string &word) { ++words[word]; }
  void operator()(long number) { sum += number; }
};

struct Shouting : std::streambuf {
  int overflow(int letter) override { return std::cout.rdbuf()->sputc(std::toupper(letter)); }
};

struct Thousands : std::numpunct<char> {
  std::string do_grouping() const override { return "\3"; }
};

struct Farewell {
  std::string name;
  ~Farewell() { std::cout << name << " ends\n"; }
};

void attempt(const std::function<void()> &work) {
  try {
    work();
  } catch (const std::exception &error) {
    std::cout << "caught " << error.what() << '\n';
  }
}

int main(int count, char **) {
  static Farewell program{"the program"};
  std::ostringstream text;
  for (int line = 0; line < 200 * count; ++line)
    text << "join " << line * line << (line % 3 ? " meet, " : " widen; ") << std::string(line % 4 * 9, 'x') << '\n';

  auto channel = std::make_shared<Channel>();
  auto counted = std::async(std::launch::async, [channel] {
    Counts counts;
    while (auto token = channel->receive()) std::visit(counts, *token);
    return counts;
  });
  std::jthread([&] {
    thread_local Farewell reader{"the reader"};
    for (auto source = tokens(text.str()); auto token = source.next();) channel->send(token);
    channel->send(std::nullopt);
  }).join();

  Counts counts = counted.get();
  std::vector<std::pair<std::string, int>> ranked(counts.words.begin(), counts.words.end());
  std::stable_sort(ranked.begin(), ranked.end(), [](auto &a, auto &b) { return a.second > b.second; });
  Shouting shouting;
  std::ostream out(&shouting);
  std::once_flag once;
  for (auto &[word, times] : ranked) {
    std::call_once(once, [&] { out.imbue(std::locale(out.getloc(), new Thousands)); });
    out << std::left << std::setw(30) << word << times << '\n';
  }
  out << counts.sum << ' ' << std::scientific << counts.sum / 7.0 << '\n';

  attempt([] { tokens(std::string(30, '9')).next(); });
  attempt([&] { ranked.at(ranked.size()); });
  attempt([&] { throw std::system_error(count, std::generic_category(), std::string("a long ") + "explanation"); });
}
