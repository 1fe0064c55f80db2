/* Runs a job on many files at once. Each file's output is held until those before it are done. */
#include <malloc.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "command.h"

enum {
    MAX_THREADS = 256,
    QUIET_SECONDS = 1
};

typedef struct {
    ptxk_buffer out, errors;
    bool is_done;
} held_output;

typedef struct {
    const invocation *call;
    const channels *to;
    bool is_on_terminal;
    time_t start;

    pthread_mutex_t lock; /* for all below */
    held_output *held;
    size_t taken, finished;
    atomic_size_t released; /* also read without the lock */
    bool shows_progress;
    exit_status worst;
} pool;

static exit_status run_on_file(const invocation *call, const char *path, const channels *to) {
    ptxk_module *module = NULL;
    exit_status status = (call->command->takes_broken ? load_any : load)(path, to, &module);
    if (status == EXIT_FINE)
        status = call->command->run_on_module(call, module, to);
    ptxk_module_free(module);
    return status;
}

static void release(ptxk_buffer *buffer, ptxk_output output) {
    if (buffer->length)
        output.write(output.context, buffer->data, buffer->length);
    ptxk_buffer_free(buffer);
}

typedef struct {
    pool *all;
    size_t index;
} turn;

/* Once the files before it are out, a file's output goes straight on, and takes no memory. */
static ptxk_status write_in_turn(void *context, const char *data, size_t length) {
    const turn *self = context;
    const channels *to = self->all->to;
    ptxk_buffer *held = &self->all->held[self->index].out;
    if (self->all->released != self->index || to->is_terminal) /* which has the progress line */
        return ptxk_to_buffer(held).write(held, data, length);
    release(held, to->out);
    to->out.write(to->out.context, data, length); /* closing it reports a failure */
    return PTXK_OK;
}

static void finish(pool *self, size_t index, exit_status status) {
    size_t total = self->call->operand_count;
    self->held[index].is_done = true;
    self->finished++;
    self->worst = status > self->worst ? status : self->worst;
    if (self->shows_progress)
        say(self->to->errors, "\r\033[K");
    for (; self->released < total && self->held[self->released].is_done; self->released++) {
        release(&self->held[self->released].errors, self->to->errors);
        release(&self->held[self->released].out, self->to->out);
    }
    self->shows_progress =
        self->is_on_terminal && self->finished < total && time(NULL) - self->start > QUIET_SECONDS;
    if (self->shows_progress)
        say(self->to->errors, "%zu of %zu files", self->finished, total);
}

static void *work(void *context) {
    pool *self = context;
    pthread_mutex_lock(&self->lock);
    while (self->taken < self->call->operand_count) {
        size_t index = self->taken++;
        pthread_mutex_unlock(&self->lock);
        channels to = *self->to;
        to.out = (ptxk_output){write_in_turn, &(turn){self, index}};
        to.errors = ptxk_to_buffer(&self->held[index].errors);
        exit_status status = run_on_file(self->call, self->call->operands[index], &to);
        pthread_mutex_lock(&self->lock);
        finish(self, index, status);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static long core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

/* Has the next file use the memory of the last. Giving pages back stops the other threads too. */
static void keep_freed_memory(void) {
#ifdef M_TRIM_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 32 << 20); /* the most that it takes */
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
#endif
}

exit_status for_each_module(const invocation *call, const channels *to) {
    const char *jobs = call->values[OPTION_JOBS];
    char *end = NULL;
    long wanted = jobs ? strtol(jobs, &end, 10) : 0;
    if (jobs && (*end || wanted < 1))
        return complain(to, jobs, "--jobs takes a number from 1 up");
    if (call->operand_count == 1)
        return run_on_file(call, call->operands[0], to);
    wanted = jobs ? wanted : core_count();
    keep_freed_memory();

    pool self = {.call = call,
                 .to = to,
                 .is_on_terminal = isatty(STDERR_FILENO),
                 .start = time(NULL),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .held = calloc(call->operand_count, sizeof(held_output))};
    if (!self.held)
        return conclude(to, NULL, PTXK_NO_MEMORY);
    pthread_t helpers[MAX_THREADS];
    size_t count = 0;
    while ((long)count + 1 < wanted && count + 1 < call->operand_count && count < MAX_THREADS &&
           pthread_create(&helpers[count], NULL, work, &self) == 0)
        count++;
    work(&self);
    while (count)
        pthread_join(helpers[--count], NULL);
    free(self.held);
    return self.worst;
}
