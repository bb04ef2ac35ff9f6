// Writes a curve as a function, in any dialect.
#include "formats/export/code_plan.h"
#include "formats/export/identifier.h"
#include "formats/export/measure.h"
#include "formats/export/program.h"
#include "formats/export/quote.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Python allows 100 levels of blocks, and the others a few more.
enum { DEEPEST_BLOCK = 90 };

typedef struct {
    Plan plan;
    Text taken; // the chosen names, each between spaces
    size_t numbered_count;
} Author;

static bool take_name(Author *author, const char *name) {
    if (strstr(author->taken.bytes, FILL(author->plan.page, " $1 ", name)))
        return false;
    text_append_format(&author->taken, "%s ", name);
    return true;
}

static bool is_angle(const Plan *plan, NodeId id) {
    const Node *nodes = plan->program->nodes;
    for (NodeId reader = id + 1; reader < plan->program->count && reader < id + 8; reader++)
        if ((nodes[reader].op == OP_SIN || nodes[reader].op == OP_COS) && nodes[reader].operand[0] == id)
            return true;
    return false;
}

// As on paper: t2 for a square, u for what counts down, and otherwise the alphabet.
static const char *choose_name(Author *author, NodeId id) {
    const Plan *plan = &author->plan;
    const Node *nodes = plan->program->nodes, *node = &nodes[id];
    const int factors = node_factors(nodes, id);
    const char *base = factors ? phrase_reading(plan, node->operand[0]) : "";
    const char *apt = strlen(base) == 1    ? page_format(plan->page, "%s%d", base, factors)
                      : is_angle(plan, id) ? "angle"
                      : node->op == OP_EXP || node->op == OP_EXP2 ? "envelope"
                                                                  : NULL;
    if (apt && take_name(author, apt))
        return apt;
    const bool counts_down = node->op == OP_SUBTRACT && nodes[node->operand[0]].op == OP_CONSTANT;
    const char *letters = FILL(plan->page, "$1abcdfghkmnpqrs",
                               counts_down                                     ? "uvw"
                               : node->op == OP_CLAMP || node->op == OP_SELECT ? "xyz"
                                                                               : "");
    for (; *letters; letters++) {
        const char *letter = arena_copy_text(&plan->page->arena, letters, 1);
        if (take_name(author, letter))
            return letter;
    }
    return page_format(plan->page, "part%zu", ++author->numbered_count);
}

static void write_scope(Author *author, ScopeId scope, NodeId result, const char *variable);

static bool is_branching(const Plan *plan, NodeId id, bool returns) {
    const Placement *placement = &plan->placements[id];
    return plan->program->nodes[id].op == OP_SELECT && placement->is_tail &&
           (returns || placement->is_statement);
}

static void write_assignments(Author *author, NodeId select, const char *variable) {
    const Plan *plan = &author->plan;
    Page *page = plan->page;
    const Grammar *grammar = page->dialect->grammar;
    const Node *nodes = plan->program->nodes;
    page_open(page, FILL(page, grammar->if_head, phrase_reading(plan, nodes[select].operand[0])));
    for (;;) {
        const NodeId otherwise = nodes[select].operand[2];
        write_scope(author, branch_scope(select, 1), nodes[select].operand[1], variable);
        if (!is_branching(plan, otherwise, true) || plan->scopes[branch_scope(select, 2)].first_named)
            break;
        select = otherwise;
        page_reopen(page, FILL(page, grammar->else_if_head, phrase_reading(plan, nodes[select].operand[0])));
    }
    page_reopen(page, "else");
    write_scope(author, branch_scope(select, 2), nodes[select].operand[2], variable);
    page_close(page);
}

static void write_declarations(Author *author, ScopeId scope) {
    const Plan *plan = &author->plan;
    Page *page = plan->page;
    for (NodeId next = plan->scopes[scope].first_named; next; next = plan->placements[next - 1].next_named) {
        const NodeId id = next - 1;
        Placement *placement = &plan->placements[id];
        placement->name = id == plan->time ? "t" : choose_name(author, id);
        if (placement->is_statement && page->dialect->unset)
            page_statement(page, FILL(page, page->dialect->unset, placement->name));
        if (placement->is_statement)
            write_assignments(author, id, placement->name);
        else if (id == plan->time)
            page_statement(page, FILL(page, "t = $1", phrase_computing(plan, id)));
        else
            page_declare(page, placement->name, phrase_computing(plan, id));
    }
}

static void write_early_return(Author *author, NodeId select) {
    const Plan *plan = &author->plan;
    const NodeId *operand = plan->program->nodes[select].operand;
    const char *test = phrase_reading(plan, operand[0]);
    if (!plan->scopes[branch_scope(select, 1)].first_named && !is_branching(plan, operand[1], true)) {
        page_return_if(plan->page, test, phrase_reading(plan, operand[1]));
        return;
    }
    page_open(plan->page, FILL(plan->page, plan->page->dialect->grammar->if_head, test));
    write_scope(author, branch_scope(select, 1), operand[1], NULL);
    page_close(plan->page);
}

// The result goes into the variable, or without one is returned.
static void write_scope(Author *author, ScopeId scope, NodeId result, const char *variable) {
    const Plan *plan = &author->plan;
    if (plan->page->deepest > DEEPEST_BLOCK)
        return;
    write_declarations(author, scope);
    for (; !variable && is_branching(plan, result, true); result = plan->program->nodes[result].operand[2]) {
        write_early_return(author, result);
        write_declarations(author, branch_scope(result, 2));
    }
    if (plan->page->deepest > DEEPEST_BLOCK)
        return;
    if (!variable)
        page_return(plan->page, phrase_reading(plan, result));
    else if (is_branching(plan, result, false))
        write_assignments(author, result, variable);
    else
        page_statement(plan->page, FILL(plan->page, "$1 = $2", variable, phrase_reading(plan, result)));
}

static bool write_body(Page *page, const Curve *program, const SplineCode *splines, Error *error) {
    if (splines->whole) {
        spline_write_body(page, splines, splines->whole);
        return true;
    }
    Author author = {0};
    text_set(&author.taken, " ");
    const bool is_planned = plan_make(&author.plan, page, program, splines);
    const size_t most = page->dialect->most_variables,
                 needed = author.plan.name_count + splines->splines.count;
    if (is_planned)
        write_scope(&author, 0, (NodeId)program->count - 1, NULL);
    plan_free(&author.plan);
    text_free(&author.taken);
    if (!is_planned || page->deepest > DEEPEST_BLOCK)
        return error_set(error, "the curve's conditions are nested too deeply to write as code");
    return most == 0 || needed <= most ||
           error_set(error, "the curve needs %zu variables, and the language allows about %zu", needed, most);
}

static void open_function(Page *page, const ExportSource *source, const char *name) {
    const Dialect *dialect = page->dialect;
    Text original = quote_source(source), summary = {0};
    quote_comment(&summary, original.bytes);
    if (summary.length > 0 && !dialect->has_docstring)
        page_comment(page, summary.bytes);
    if (dialect->name_clash && strcmp(name, dialect->default_name) == 0)
        page_comment(page, dialect->name_clash);
    if (dialect->decorator)
        page_line(page, dialect->decorator);
    page_open_function(page, dialect->function, name, "t");
    if (summary.length > 0 && dialect->has_docstring)
        page_line(page, FILL(page, "\"\"\"$1\"\"\"", summary.bytes));
    text_free(&original);
    text_free(&summary);
}

// Whether the import is needed is known only at the end, so its place is kept.
static void insert_import(Page *page, size_t offset, int depth) {
    Page import = {page->dialect, .depth = depth};
    page_line(&import, page->dialect->import);
    page_gap(&import);
    text_replace(&page->text, (Span){offset, 0}, import.text.bytes, import.text.length);
    page_free(&import);
}

static bool write_program(Page *page, const ExportSource *source, const Curve *program, Error *error) {
    const Dialect *dialect = page->dialect;
    const char *name = identifier_from(&page->arena, dialect, source->name);
    if (dialect->advice)
        page_comment(page, dialect->advice);
    if (dialect->enclosure)
        page_open(page, dialect->enclosure);
    if (dialect->nests_helpers)
        open_function(page, source, name);
    const size_t import_offset = dialect->nests_helpers ? page->text.length : 0;
    const int import_depth = dialect->nests_helpers ? page->depth : 0;
    const SplineCode splines = spline_write_helpers(page, program, name);
    if (!dialect->nests_helpers)
        open_function(page, source, name);
    const bool written = write_body(page, program, &splines, error);
    free(splines.splines.items);
    while (page->depth > 0)
        page_close(page);
    if (page->uses_library)
        insert_import(page, import_offset, import_depth);
    return written;
}

bool code_write(ExportJob *job, Error *error) {
    const Dialect *dialect = job->target->dialect;
    Curve *program = program_make(job->surveys, dialect, error);
    if (!program)
        return false;
    Page page = {.dialect = dialect};
    const bool written = write_program(&page, job->sources, program, error);
    text_append(&job->export->text, text_of(&page.text));
    job_record(job, NULL, measure_error(job->surveys, program, dialect->precision));
    job->has_unit_time = dialect->has_unit_time;
    snprintf(job->remark, sizeof job->remark, ", all from %srounding",
             dialect->precision != PRECISION_DOUBLE ? "32-bit " : "");
    page_free(&page);
    curve_free(program);
    return written;
}
