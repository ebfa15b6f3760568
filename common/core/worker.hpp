#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace bk {

/// A thread-safe queue of jobs that one thread posts and another runs.
class TaskQueue {
public:
    /// Returns a future for the result or exception of `job`. The caller need not wait on the future.
    template <class Job>
    auto post_job(Job job) {
        auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
        auto result = task->get_future();
        const std::scoped_lock lock(mutex_);
        jobs_.emplace_back([task] { (*task)(); });
        job_posted_.notify_one();
        return result;
    }

    /// Runs the posted jobs, in order, on the calling thread.
    void run_jobs() {
        std::unique_lock lock(mutex_);
        while (!jobs_.empty()) {
            const std::function<void()> job = std::move(jobs_.front());
            jobs_.pop_front();
            lock.unlock();
            job();
            lock.lock();
        }
    }

    /// Blocks until a job is queued. Returns false if the queue is empty and a stop was requested.
    bool wait_for_job(const std::stop_token& stop_token) {
        std::unique_lock lock(mutex_);
        return job_posted_.wait(lock, stop_token, [this] { return !jobs_.empty(); });
    }

private:
    std::mutex mutex_;
    std::condition_variable_any job_posted_;
    std::deque<std::function<void()>> jobs_;
};

/// A thread for work that must not block the tick or the frame. Its destructor waits for the queued jobs.
class Worker : public TaskQueue {
    std::jthread thread_{[this](const std::stop_token& stop_token) {
        while (wait_for_job(stop_token)) {
            run_jobs();
        }
    }};
};

/// Runs `job` on a detached thread, so `job` must own all the data that it uses.
template <class Job>
auto run_in_background(Job job) {
    std::packaged_task<decltype(job())()> task(std::move(job));
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    return result;
}

template <class T>
bool is_ready(const std::future<T>& result) {
    return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace bk
