#include "commit.h"

#include "base/array.h"
#include "interrupts.h"
#include "join.h"
#include "leftovers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const output *item;
    char *target, *name, *backup;
    FILE *file;
    bool named, backdated, backed_up, placed;
} draft;

typedef struct {
    const table_set *tables;
    draft *drafts;
    size_t count;
    char **new_folders; /* in the order in which they were made */
    size_t folder_count, folder_capacity;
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
    if (item->news.report)
        item->as->paint_news(tables, item->behind, &item->news, &out);
    else if (item->behind)
        item->as->paint(tables, item->behind, &out);
    else if (item->write)
        item->write(tables, &out);
    else
        sink_text(&out, item->text);
    sink_flush(&out);
    return out.error ? out.error : fflush(file) == 0 ? 0 : last_error();
}

static bool add_draft(transaction *self, const output *item)
{
    char *target = system_resolve(item->path);
    if (!target)
        return fail(self, item, errno);
    for (const draft *earlier = self->drafts; earlier < self->drafts + self->count; earlier++)
        if (system_same_path(earlier->target, target)) {
            free(target);
            /* The player includes the batch loops, and both may be written to one folder. */
            return (item->text && item->text == earlier->item->text) ||
                   diag_invalid(self->report, COMMAND_LINE,
                                "%s would be written twice; give each output its own name",
                                item->path);
        }
    self->drafts[self->count++] = (draft){.item = item, .target = target};
    leftovers_sweep(target);
    return true;
}

static bool write_draft(transaction *self, size_t index)
{
    draft *it = &self->drafts[index];
    const output *item = it->item;
    it->name = leftovers_spare_name(it->target, index, DRAFT_ENDING);
    it->backup = leftovers_spare_name(it->target, index, BACKUP_ENDING);
    if (!it->name || !it->backup)
        return diag_no_memory(self->report);
    it->file = system_open_draft(it->name, it->target, &it->named);
    int error = it->file ? write_contents(item, self->tables, it->file) : errno;
    return !error || fail(self, item, error);
}

/* A reader that has seen enough, as head has, is no failure. */
static bool write_stream(const transaction *self, const output *item)
{
    FILE *file = item->to == TO_STDOUT ? stdout : fopen(item->path, "ab");
    if (!file)
        return fail(self, item, errno);
    int error = write_contents(item, self->tables, file);
    if (file != stdout && fclose(file) != 0 && !error)
        error = last_error();
    return !error || system_is_closed_pipe(error) || fail(self, item, error);
}

/* For file systems without hard links. Renaming the old file away would leave its name missing
 * if the run were killed. */
static bool copy_file(const char *from, const char *to)
{
    FILE *in = fopen(from, "rb");
    FILE *out = in ? fopen(to, "wb") : NULL;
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

static bool place_drafts(transaction *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (!close_draft(&self->drafts[i]))
            return fail(self, self->drafts[i].item, last_error());
    for (size_t i = 0; i < self->count; i++) {
        draft *it = &self->drafts[i];
        it->backdated = !it->item->text && system_set_date(it->name, DATE_LONG_PAST);
        it->placed = system_replace(it->name, it->target);
        if (!it->placed)
            return fail(self, it->item, errno);
    }
    return true;
}

/* The first output is the likeliest target of a make rule, so it is the last to look finished. */
static bool date_outputs(const transaction *self)
{
    for (size_t i = self->count; i-- > 0;)
        if (self->drafts[i].backdated && !system_set_date(self->drafts[i].target, DATE_NOW))
            return fail(self, self->drafts[i].item, errno);
    return true;
}

static void put_back(const transaction *self, const draft *it)
{
    if (!system_replace(it->backup, it->target))
        diag_error(self->report, output_place(it->item),
                   "cannot put the old file back: %s; it is kept as %s until the next bake",
                   strerror(errno), it->backup);
}

static void clean_up(const transaction *self, draft *it, bool undo)
{
    if (it->file)
        (void)fclose(it->file);
    if (it->named && !it->placed)
        unlink(it->name);
    if (undo && it->placed && !it->backed_up)
        unlink(it->target);
    if (undo && it->placed && it->backed_up)
        put_back(self, it);
    else if (it->backed_up)
        unlink(it->backup);
}

/* Makes a folder and its parents, where they are missing. */
static bool make_folder(transaction *self, const char *path)
{
    for (size_t length = 0; path[length];) {
        length += strspn(path + length, "/\\");
        length += strcspn(path + length, "/\\");
        char **list = array_reserve(self->new_folders, &self->folder_capacity,
                                    self->folder_count + 1, sizeof *list);
        if (list)
            self->new_folders = list;
        char *folder = list ? join_text(path, length, "", "") : NULL;
        if (!folder)
            return diag_no_memory(self->report);
        if (system_identify(folder).kind == FILE_MISSING && system_make_folder(folder))
            list[self->folder_count++] = folder;
        else
            free(folder);
    }
    return system_identify(path).kind == FILE_FOLDER ||
           diag_error(self->report, (place){path, 0},
                      "cannot make this folder; check its parent, and that no file has its name");
}

static bool write_all(transaction *self, const outputs *planned)
{
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].folder && !make_folder(self, planned->items[i].folder))
            return false;
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].to == TO_FILE && !add_draft(self, &planned->items[i]))
            return false;
    for (size_t i = 0; i < self->count; i++)
        if (!write_draft(self, i))
            return false;
    for (size_t i = 0; i < planned->count; i++)
        if (planned->items[i].to != TO_FILE && !write_stream(self, &planned->items[i]))
            return false;
    interrupts_hold();
    return place_drafts(self);
}

bool commit_outputs(const outputs *planned, const table_set *tables, diag *report)
{
    transaction self = {.tables = tables, .report = report};
    self.drafts = calloc(planned->count + 1, sizeof *self.drafts);
    if (!self.drafts)
        return diag_no_memory(report);
    bool placed = write_all(&self, planned);
    for (size_t i = 0; i < self.count; i++)
        clean_up(&self, &self.drafts[i], !placed);
    bool written = placed && date_outputs(&self);
    for (size_t i = 0; i < self.count; i++) {
        free(self.drafts[i].target);
        free(self.drafts[i].name);
        free(self.drafts[i].backup);
    }
    for (size_t i = self.folder_count; i-- > 0;) {
        if (!placed)
            rmdir(self.new_folders[i]);
        free(self.new_folders[i]);
    }
    free(self.new_folders);
    free(self.drafts);
    return written;
}
