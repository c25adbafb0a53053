#include "commit.h"

#include "contents.h"
#include "interrupts.h"
#include "join.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const output *item;
    char *target, *name, *backup;
    FILE *file;
    bool unchanged, named, backed_up, placed;
} draft;

typedef struct {
    const table_set *tables;
    draft *drafts;
    size_t count;
    const stale_files *stale;
    char **stale_backups; /* each null until its file has been moved there */
    diag *report;
} transaction;

static const char CHECK_ACCESS[] = "; check its permissions, and that nothing holds it open";

static bool fail(const transaction *self, const output *item, int error)
{
    const char *fix = error == ENOENT                     ? "; make its folder first"
                      : error == ENOSPC || error == EFBIG ? "; free some space"
                      : error == EACCES                   ? CHECK_ACCESS
                                                          : "";
    return diag_error(self->report, output_place(item), "cannot write it: %s%s", strerror(error),
                      fix);
}

static int last_error(void)
{
    return errno ? errno : EIO;
}

static int drain_to_file(void *file, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size ? 0 : last_error();
}

/* Returns 0, or an errno value. */
static int write_contents(const output *item, const table_set *tables, FILE *file)
{
    sink out = {.drain = drain_to_file, .context = file};
    if (item->behind)
        item->as->paint(tables, item->behind, &out);
    else if (item->write)
        item->write(tables, &out);
    else
        sink_text(&out, item->text);
    sink_flush(&out);
    return out.error ? out.error : fflush(file) == 0 ? 0 : last_error();
}

/* A hidden name beside the target, which no file has: a killed run may have left one. */
static char *spare_name(const char *target, size_t index, const char *ending)
{
    for (unsigned attempt = 0;; attempt++) {
        char base[80];
        (void)snprintf(base, sizeof base, ".arcbake-%lu-%zu-%u", system_process_id(), index,
                       attempt);
        char *name = join_text(target, (size_t)(system_base_name(target) - target), base, ending);
        if (!name || system_identify(name).kind == FILE_MISSING)
            return name;
        free(name);
    }
}

static bool write_draft(transaction *self, const output *item)
{
    size_t index = self->count++;
    draft *it = &self->drafts[index];
    it->item = item;
    it->target = system_resolve(item->path);
    if (!it->target)
        return fail(self, item, errno);
    for (size_t i = 0; i < index; i++)
        if (system_same_path(self->drafts[i].target, it->target))
            return diag_invalid(self->report, COMMAND_LINE,
                                "%s would be written twice; give each output its own name",
                                item->path);
    /* Tables are always written: make would otherwise find them out of date for ever. */
    it->unchanged = item->text && contents_equal(it->target, item->text);
    if (it->unchanged)
        return true;
    it->name = spare_name(it->target, index, ".new");
    it->backup = spare_name(it->target, index, ".old");
    if (!it->name || !it->backup)
        return diag_no_memory(self->report);
    it->file = system_open_draft(it->name, it->target, &it->named);
    int error = it->file ? write_contents(item, self->tables, it->file) : errno;
    return !error || fail(self, item, error);
}

/* A reader that has seen enough, as head has, is no failure. */
static bool write_stream(const transaction *self, const output *item)
{
    FILE *file = item->to == TO_STDOUT ? stdout : system_open(item->path, "ab");
    if (!file)
        return fail(self, item, errno);
    int error = write_contents(item, self->tables, file);
    if (file != stdout && fclose(file) != 0 && !error)
        error = last_error();
    return !error || system_is_closed_pipe(error) || fail(self, item, error);
}

/* For file systems without hard links. */
static bool copy_file(const char *from, const char *to)
{
    FILE *in = system_open(from, "rb");
    FILE *out = in ? system_open(to, "wb") : NULL;
    char buffer[BUFSIZ];
    bool copied = out != NULL;
    while (copied && !feof(in))
        copied = !drain_to_file(out, buffer, fread(buffer, 1, sizeof buffer, in)) && !ferror(in);
    if (out && fclose(out) != 0)
        copied = false;
    if (in)
        (void)fclose(in);
    return copied;
}

static bool close_draft(draft *it)
{
    it->named = it->named || system_name_draft(it->file, it->name);
    if (!it->named)
        return false;
    bool closed = fclose(it->file) == 0;
    it->file = NULL;
    if (!closed)
        return false;
    it->backed_up = system_identify(it->target).kind != FILE_MISSING;
    return !it->backed_up || system_link(it->target, it->backup) ||
           copy_file(it->target, it->backup);
}

static bool set_aside_stale(transaction *self)
{
    for (size_t i = 0; i < self->stale->count; i++) {
        const char *path = self->stale->paths[i];
        char *backup = spare_name(path, i, ".stale");
        if (!backup)
            return diag_no_memory(self->report);
        if (system_may_write(path) && system_replace(path, backup)) {
            self->stale_backups[i] = backup;
            continue;
        }
        int error = errno;
        free(backup);
        if (error != ENOENT) /* under make -j, another run may have removed it */
            return diag_error(self->report, (place){path, 0},
                              "cannot remove this file of an older player: %s%s", strerror(error),
                              error == EACCES ? CHECK_ACCESS : "");
    }
    return true;
}

static bool place_drafts(transaction *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (!self->drafts[i].unchanged && !close_draft(&self->drafts[i]))
            return fail(self, self->drafts[i].item, last_error());
    for (size_t i = 0; i < self->count; i++) {
        draft *it = &self->drafts[i];
        if (it->unchanged)
            continue;
        it->placed = system_replace(it->name, it->target);
        if (!it->placed)
            return fail(self, it->item, errno);
    }
    return true;
}

static void put_back(const transaction *self, const char *backup, const char *target, place where)
{
    if (!system_replace(backup, target))
        diag_error(self->report, where, "cannot put the old file back: %s; it is kept as %s",
                   strerror(errno), backup);
}

static void clean_up_stale(const transaction *self, const char *path, char *backup, bool undo)
{
    if (backup && undo)
        put_back(self, backup, path, (place){path, 0});
    else if (backup)
        system_remove(backup);
    free(backup);
}

static void clean_up(const transaction *self, draft *it, bool undo)
{
    if (it->file)
        (void)fclose(it->file);
    if (it->named && !it->placed)
        system_remove(it->name);
    if (undo && it->placed && !it->backed_up)
        system_remove(it->target);
    if (undo && it->placed && it->backed_up)
        put_back(self, it->backup, it->target, output_place(it->item));
    else if (it->backed_up)
        system_remove(it->backup);
    free(it->target);
    free(it->name);
    free(it->backup);
}

static bool write_all(transaction *self, const outputs *planned)
{
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].to == TO_FILE && !write_draft(self, &planned->items[i]))
            return false;
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].to != TO_FILE && !write_stream(self, &planned->items[i]))
            return false;
    interrupts_hold();
    /* Stale files go first: once the tables are new, make would not repeat a killed run. */
    return set_aside_stale(self) && place_drafts(self);
}

/* Makes each missing folder of `path` from `length` bytes on, then writes; undoes it on failure. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the path */
static bool write_in_folder(transaction *self, const outputs *planned, const char *path,
                            size_t length)
{
    if (!path || !path[length]) {
        bool written = write_all(self, planned);
        for (size_t i = 0; i < self->count; i++)
            clean_up(self, &self->drafts[i], !written);
        for (size_t i = 0; i < self->stale->count; i++)
            clean_up_stale(self, self->stale->paths[i], self->stale_backups[i], !written);
        return written;
    }
    length += strspn(path + length, "/\\");
    length += strcspn(path + length, "/\\");
    char *folder = join_text(path, length, "", "");
    if (!folder)
        return diag_no_memory(self->report);
    bool made = system_identify(folder).kind == FILE_MISSING && system_make_folder(folder);
    bool written = path[length] || system_identify(folder).kind == FILE_FOLDER
                       ? write_in_folder(self, planned, path, length)
                       : diag_error(self->report, (place){path, 0},
                                    "cannot make this folder; check its parent, and that no file "
                                    "has its name");
    if (made && !written)
        system_remove_folder(folder);
    free(folder);
    return written;
}

bool commit_outputs(const outputs *planned, const stale_files *stale, const table_set *tables,
                    diag *report)
{
    transaction self = {.tables = tables, .stale = stale, .report = report};
    self.drafts = calloc(planned->count + 1, sizeof *self.drafts);
    self.stale_backups = calloc(stale->count + 1, sizeof *self.stale_backups);
    bool written = self.drafts && self.stale_backups
                       ? write_in_folder(&self, planned, planned->folder, 0)
                       : diag_no_memory(report);
    free(self.drafts);
    free(self.stale_backups);
    return written;
}
