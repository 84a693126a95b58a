// The data that crosses to and from py/gridwalk/page. Written by `python build.py types`.

/** @import { Message } from "./messages.js" */

/** @typedef {"task" | "input" | "output" | "limits" | "sample" | "rulings"} Part */

/**
 * @typedef {object} Section
 * @property {Part} part
 * @property {Message} heading
 * @property {Array<Message>} paragraphs
 */

/**
 * @typedef {object} Statement
 * @property {Message} name
 * @property {Message} title
 * @property {string} known_as
 * @property {Message} task
 * @property {Array<Section>} sections
 * @property {Message} credit
 * @property {[string, string] | undefined} files
 * @property {string} language
 * @property {Array<string>} defines
 * @property {Record<string, [number, number]>} allowances
 */

/**
 * @typedef {object} Second
 * @property {string} problem
 * @property {number} line
 * @property {number} start
 */

/**
 * @typedef {object} Note
 * @property {number} line
 * @property {number} column
 * @property {Message} text
 * @property {[number, number]} span
 * @property {boolean} isDoubt
 */

/**
 * @typedef {object} Solved
 * @property {string | undefined} otherProblem
 * @property {Second} [second]
 * @property {string} problem
 * @property {Uint8Array<ArrayBuffer>} output
 * @property {number} cases
 * @property {number} side
 * @property {Array<Note>} notes
 * @property {Array<Note>} breaches
 * @property {boolean} untidy
 */

/**
 * @typedef {object} Graph
 * @property {Array<number>} vertices
 * @property {Array<[number, number, string]>} edges
 * @property {number | undefined} root
 * @property {Array<string>} values
 * @property {boolean} mayBeDirected
 */

/**
 * @typedef {object} Picture
 * @property {string} problem
 * @property {number} case
 * @property {number} side
 * @property {(ArrayLike<number> & Iterable<number>)} values
 * @property {(ArrayLike<number> & Iterable<number>)} path
 * @property {Message} summary
 * @property {[number, number]} outputSpan
 * @property {Record<string, (ArrayLike<number> & Iterable<number>)>} layers
 * @property {Graph} [graph]
 */

/**
 * @typedef {object} SampleAnswer
 * @property {Solved} solved
 * @property {Array<Picture>} pictures
 */

/**
 * @typedef {object} Listing
 * @property {Statement} statement
 * @property {string} sample
 * @property {string} sampleOutput
 * @property {SampleAnswer} sampleAnswer
 * @property {Array<string | Message>} modelSolution
 * @property {Record<string, Message>} kinds
 * @property {[number, number]} sides
 * @property {boolean} several
 * @property {Array<number>} brushes
 */

/** @typedef {"accepted" | "wrong-answer" | "runtime-error" | "time-limit" | "memory-limit" | "output-limit" | "compile-error" | "not-judged"} Verdict */

/**
 * @typedef {object} Score
 * @property {string} name
 * @property {Message | string} title
 * @property {number} passed
 * @property {number} total
 * @property {number} not_run
 * @property {number | undefined} score
 * @property {number | undefined} max_score
 */

/**
 * @typedef {object} Hint
 * @property {Message} words
 * @property {(ArrayLike<number> & Iterable<number>)} route
 * @property {number | undefined} line
 */

/**
 * @typedef {object} Blame
 * @property {number} line
 * @property {Message} words
 */

/**
 * @typedef {object} Failing
 * @property {string} input
 * @property {string} expected
 * @property {string} actual
 * @property {number} case
 * @property {string} encoding
 * @property {boolean} is_expected_cut
 * @property {boolean} is_actual_cut
 */

/**
 * @typedef {object} Tried
 * @property {string} output
 * @property {string | undefined} expected
 */

/**
 * @typedef {object} Settings
 * @property {number | undefined} tolerance
 * @property {number | undefined} seconds
 * @property {number | undefined} megabytes
 * @property {[string, string] | undefined} files
 * @property {"exact" | "words" | undefined} comparison
 * @property {number | undefined} search_seconds
 * @property {Record<string, number> | undefined} points
 */

/**
 * @typedef {object} Answer
 * @property {Message} words
 * @property {Settings} settings
 * @property {"generator" | "checker" | "reference" | undefined} opens
 * @property {string | undefined} generator
 * @property {boolean} adds_test
 */

/**
 * @typedef {object} Question
 * @property {Message} words
 * @property {Array<Answer>} answers
 */

/**
 * @typedef {object} Report
 * @property {Verdict} verdict
 * @property {string} problem
 * @property {Message} cause
 * @property {number | undefined} passed
 * @property {number} total
 * @property {Array<Score>} scores
 * @property {number | undefined} seconds
 * @property {number | undefined} memory
 * @property {Hint | undefined} hint
 * @property {Array<Message>} notes
 * @property {Array<Blame>} blames
 * @property {number | undefined} line
 * @property {Failing | undefined} failing
 * @property {string} log
 * @property {Tried | undefined} tried
 * @property {Message | string} label
 * @property {Message | string} written_for
 * @property {boolean} found_nothing
 * @property {Question | undefined} question
 * @property {Array<Answer>} offers
 * @property {number | undefined} score
 * @property {number | undefined} max_score
 */

/**
 * @typedef {object} Catalog
 * @property {Record<string, Listing>} problems
 * @property {number} maxBytes
 * @property {number} maxSide
 * @property {number} maxFiles
 * @property {Array<string>} toolFolders
 * @property {Array<string>} sourceSuffixes
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} commandLineFiles
 * @property {Record<string, Message>} verdicts
 * @property {Report} unjudged
 */

/**
 * @typedef {object} Marks
 * @property {(ArrayLike<number> & Iterable<number>)} route
 * @property {(ArrayLike<number> & Iterable<number>)} cells
 * @property {Array<[number, number, boolean, boolean]>} sides
 * @property {(ArrayLike<number> & Iterable<number>)} hinted
 */

/**
 * @typedef {object} Checked
 * @property {Report} report
 * @property {number} [case]
 * @property {number} [line]
 * @property {Marks} [marks]
 */

/**
 * @typedef {object} Edit
 * @property {Array<[number, number, string]>} changes
 * @property {number | undefined} brush
 * @property {Message | undefined} refusal
 */

/**
 * @typedef {object} Detail
 * @property {number} cell
 * @property {[number, number]} span
 * @property {Message} value
 * @property {Message} explanation
 * @property {(ArrayLike<number> & Iterable<number>)} route
 * @property {[number, number, number, number] | undefined} box
 * @property {(ArrayLike<number> & Iterable<number>)} lacks
 */

/**
 * @typedef {object} Opened
 * @property {string} text
 * @property {Array<string>} savedWith
 */

/**
 * @typedef {object} Frame
 * @property {number} turn
 * @property {number} walked
 * @property {Message} words
 */

/**
 * @typedef {object} Replay
 * @property {(ArrayLike<number> & Iterable<number>)} turns
 * @property {Array<Frame>} frames
 */

/**
 * @typedef {object} Refused
 * @property {string | undefined} otherProblem
 * @property {Second} [second]
 * @property {string} problem
 * @property {Note} error
 */

/**
 * @typedef {object} Tidied
 * @property {string} text
 * @property {number} dropped
 * @property {number} line
 */

/**
 * @typedef {object} Headers
 * @property {Record<string, string>} files
 * @property {Message} [refusal]
 */

/** @typedef {"cpp" | "c" | "rust" | "go" | "java" | "javascript" | "pypy" | "python" | "shell"} Language */

/**
 * @typedef {object} File
 * @property {string} path
 * @property {Uint8Array<ArrayBuffer>} data
 */

/**
 * @typedef {object} Program
 * @property {Language | undefined} language
 * @property {string | undefined} source
 * @property {Array<File>} others
 * @property {string} encoding
 */

/**
 * @typedef {object} Build
 * @property {Program} program
 * @property {number} memory
 * @property {boolean} sanitized
 * @property {boolean} zeroed
 * @property {Array<string>} defines
 */

/**
 * @typedef {object} Job
 * @property {Uint8Array<ArrayBuffer>} input
 * @property {number} wall_seconds
 * @property {number} memory
 * @property {number} stdout_limit
 * @property {Array<string>} arguments
 * @property {Record<string, Uint8Array<ArrayBuffer>>} files
 * @property {Record<string, number>} output_files
 * @property {number} write_limit
 * @property {number} stderr_kept
 * @property {boolean} is_watched
 */

/**
 * @typedef {object} Order
 * @property {number} number
 * @property {string} key
 * @property {boolean} isJurys
 * @property {Build} [build]
 * @property {Job} [job]
 */

/**
 * @typedef {object} Mark
 * @property {number} row
 * @property {Report} report
 */

/**
 * @typedef {object} Step
 * @property {Array<Order>} orders
 * @property {boolean} isDone
 * @property {Message} progress
 * @property {number} share
 * @property {Array<Mark>} [marks]
 */

/**
 * @typedef {object} OwnSettings
 * @property {number} [tolerance]
 * @property {number} [seconds]
 * @property {number} [megabytes]
 * @property {number} [seed]
 * @property {[string, string]} [files]
 * @property {"exact" | "words"} [comparison]
 * @property {Record<string, number>} [points]
 */

/**
 * @typedef {object} OwnFile
 * @property {string} path
 * @property {number} size
 * @property {boolean} isZip
 */

/**
 * @typedef {object} Own
 * @property {string} id
 * @property {string} name
 * @property {OwnSettings} settings
 * @property {Array<OwnFile>} files
 * @property {Blob} data
 */

/**
 * @typedef {object} OtherFile
 * @property {string} path
 * @property {string} text
 * @property {string} encoding
 */

/**
 * @typedef {object} Solution
 * @property {string} file
 * @property {Language | undefined} language
 * @property {string} text
 * @property {Message | undefined} unsupported_reason
 * @property {Array<OtherFile>} parts
 * @property {string | undefined} student
 * @property {string} student_id
 * @property {string} name
 * @property {string} digest
 * @property {string} person
 * @property {string} encoding
 */

/**
 * @typedef {object} Marked
 * @property {Solution} solution
 * @property {Report | undefined} report
 */

/**
 * @typedef {object} Code
 * @property {string} source
 * @property {Language | undefined} language
 * @property {Array<OtherFile>} parts
 * @property {string} [encoding]
 */

/**
 * @typedef {object} Printed
 * @property {string} output
 * @property {string} stderr
 */

/**
 * @typedef {object} BuildReply
 * @property {boolean} succeeded
 * @property {string} [log]
 * @property {boolean} [sanitized]
 * @property {Message} [unsupported_reason]
 * @property {Message} [portability_warning]
 */

/** @typedef {"exited" | "killed" | "time" | "waiting" | "memory" | "output" | "unsupported" | "failed"} Ending */

/**
 * @typedef {object} RunReply
 * @property {Ending} ending
 * @property {Uint8Array<ArrayBuffer>} output
 * @property {string} stderr
 * @property {number} seconds
 * @property {number} memory
 * @property {number} code
 * @property {string} detail
 * @property {Record<string, Uint8Array<ArrayBuffer>>} files
 */

/**
 * @typedef {object} Reply
 * @property {BuildReply} [built]
 * @property {RunReply} [run]
 * @property {Message | string} [failure]
 */

/**
 * @typedef {object} Generated
 * @property {string} [text]
 * @property {Message} [refusal]
 */

/**
 * @typedef {object} Suspect
 * @property {number} case
 * @property {boolean} with_earlier
 */

/**
 * @typedef {object} Trip
 * @property {Report} report
 * @property {Suspect | undefined} suspect
 */

/**
 * @typedef {object} Found
 * @property {Array<Solution>} solutions
 * @property {Array<string>} skipped
 * @property {"platform" | "folder" | "file" | undefined} by
 * @property {Message | undefined} refusal
 */

/**
 * @typedef {object} Line
 * @property {Message | string} verdict
 * @property {Array<Message | string>} figures
 * @property {Array<Message | string>} remarks
 */

/**
 * @typedef {object} Table
 * @property {Message} heading
 * @property {Array<Message | string>} figures
 * @property {number} verdict_at
 * @property {Array<Line>} lines
 * @property {Array<Message>} notes
 * @property {Message} skipped
 * @property {Array<Question>} questions
 * @property {Array<number>} order
 */

/**
 * @typedef {object} Tabled
 * @property {Table} table
 * @property {boolean} isUnfinished
 */

/**
 * @typedef {object} Unit
 * @property {string} path
 * @property {boolean} precompiled
 */

/**
 * @typedef {object} Attempt
 * @property {Language} language
 * @property {Array<string>} flags
 * @property {Record<string, Uint8Array<ArrayBuffer>>} files
 * @property {Array<Unit>} units
 * @property {string} prelude
 * @property {boolean} catches
 */

/**
 * @typedef {object} Built
 * @property {boolean} succeeded
 * @property {string} log
 * @property {boolean} sanitized
 * @property {Message | undefined} unsupported_reason
 * @property {Message | undefined} portability_warning
 * @property {Message | undefined} error
 */

/**
 * @typedef {object} ClangStep
 * @property {Attempt} [attempt]
 * @property {Built} [built]
 */

/**
 * @typedef {object} Compiled
 * @property {boolean} succeeded
 * @property {string} log
 */

/**
 * @typedef {object} Drafted
 * @property {string} source
 * @property {Array<Message>} comments
 * @property {boolean} isSkeleton
 */

/**
 * @typedef {object} KnownAnswer
 * @property {string} [answer]
 * @property {Message} [unsupported_reason]
 */

/**
 * @typedef {object} DroppedProgram
 * @property {string} tab
 * @property {string} text
 * @property {string} encoding
 */

/**
 * @typedef {object} Sorted
 * @property {Array<DroppedProgram>} programs
 * @property {Array<[string, string]>} samples
 */

/**
 * @typedef {object} SummaryRow
 * @property {Message} title
 * @property {Array<Message | string>} words
 */

/**
 * @typedef {object} PartFile
 * @property {string} path
 * @property {string} text
 */

/**
 * @typedef {object} Parts
 * @property {string} folder
 * @property {Record<string, PartFile>} files
 * @property {boolean} needsDraft
 */

/**
 * @typedef {object} Understood
 * @property {string} title
 * @property {number} tests
 * @property {Array<SummaryRow>} rows
 * @property {Array<Message>} notes
 * @property {Record<string, Message>} unstatedLimits
 * @property {Array<[string, number | undefined]>} groups
 * @property {string} sample
 * @property {boolean} hasSolutions
 * @property {string} solution
 * @property {boolean} canSearch
 * @property {Parts | undefined} parts
 */

/**
 * @typedef {object} NotUnderstood
 * @property {Message} refusal
 */

/**
 * @typedef {object} Unzipped
 * @property {Array<OwnFile>} files
 * @property {Uint8Array<ArrayBuffer>} data
 */

/**
 * @typedef {object} RuleCell
 * @property {string} column
 * @property {Message} title
 * @property {string | undefined} text
 * @property {boolean} is_on
 * @property {boolean} is_guess
 */

/**
 * @typedef {object} RuleRow
 * @property {string} name
 * @property {string} what
 * @property {Array<RuleCell>} bounds
 * @property {Array<RuleCell>} shapes
 * @property {Message | undefined} error
 */

/**
 * @typedef {object} NamedValue
 * @property {string} text
 * @property {string} name
 */

/**
 * @typedef {object} DraftRules
 * @property {Array<RuleRow>} rows
 * @property {boolean} is_confirmed
 * @property {Array<Array<NamedValue>>} sample
 * @property {Array<string>} readings
 * @property {number | undefined} reading
 */

/**
 * @typedef {object} EditedRules
 * @property {string} source
 * @property {Message | undefined} refusal
 */

/**
 * @typedef {object} Bridge
 * @property {(name_: string, side_: number) => string} blank
 * @property {(position_: number) => number} case_at
 * @property {(position_: number) => [number, number] | undefined} cell_at
 * @property {(output_: string) => Checked} check
 * @property {(text_: string, name_: string, case_: number, touches_: Array<[number, number | undefined]>, brush_: number | undefined) => Edit} edit
 * @property {(data_: string | Uint8Array) => Solved} find_grids
 * @property {(case_: number, cell_: number) => Detail} inspect
 * @property {(pasted_: string, before_: string) => boolean} is_whole_input
 * @property {(data_: Uint8Array) => Opened} open
 * @property {(case_: number) => Picture} picture
 * @property {(case_: number) => Replay} replay
 * @property {(data_: string | Uint8Array, name_: string) => Solved | Refused} solve
 * @property {() => Tidied} tidy
 * @property {(paths_: Array<string>, sizes_: Array<number>, data_: Blob) => Headers} headers_open
 * @property {(headers_: Record<string, string>) => undefined} headers_use
 * @property {(slots_: number, problem_: string | Own, name_: string, marked_: Array<Marked>) => Step} judge_class
 * @property {(slots_: number, problem_: string | Own, code_: Code, text_: string | undefined, seconds_: number | undefined) => Step} judge_code
 * @property {(slots_: number, own_: Own, text_: string, output_: string | undefined) => Step} judge_input
 * @property {(source_: string) => Language} language_of
 * @property {() => Uint8Array<ArrayBuffer>} runner
 * @property {(printed_: Printed | undefined) => Report | undefined} work_end
 * @property {(number_: number, reply_: Reply) => Step} work_reply
 * @property {(text_: string, encoding_: string) => Uint8Array<ArrayBuffer>} encoded
 * @property {(name_: string, kind_: string, size_: number | undefined, seed_: number) => Generated} generate
 * @property {(source_: string) => boolean} is_unknown_language
 * @property {(name_: string, translations_: Record<string, Record<string, Array<string>>>) => Uint8Array<ArrayBuffer>} problem_package
 * @property {(name_: string, case_: number, with_earlier_: boolean, output_: string) => Trip} round_trip_confirm
 * @property {(name_: string, case_: number | undefined, with_earlier_: boolean) => string} round_trip_input
 * @property {(name_: string, output_: string) => Trip} round_trip_whole
 * @property {(name_: string, translations_: Record<string, Record<string, Array<string>>>) => Uint8Array<ArrayBuffer>} test_set
 * @property {(paths_: Array<string>, sizes_: Array<number>, data_: Blob, language_: string, by_: "platform" | "folder" | "file" | undefined) => Found} class_open
 * @property {(marked_: Array<Marked>, problem_: string, name_: string, language_: string, sentences_: Record<string, Array<string>> | undefined, with_code_: boolean) => Uint8Array<ArrayBuffer>} class_report
 * @property {(wanted_: Array<Solution>, among_: Array<Solution>) => Array<number | undefined>} class_same_programs
 * @property {(added_: OwnSettings) => Array<Verdict>} class_standing_verdicts
 * @property {(marked_: Array<Marked>, problem_: Message | string, skipped_: number) => Tabled} class_table
 * @property {(language_: Language, source_: string, encoding_: string, others_: Record<string, Uint8Array<ArrayBuffer>>, defines_: Array<string>, zeroed_: boolean, tried_: Array<Compiled>) => ClangStep} clang_step
 * @property {(translated_: Array<string>) => Drafted} own_checker
 * @property {(samples_: Array<string>, reading_: number, translated_: Array<string>) => Drafted} own_draft
 * @property {(own_: Own) => boolean} own_holds_tests
 * @property {(own_: Own, text_: string) => KnownAnswer} own_known_answer
 * @property {(part_: string, text_: string, place_: string) => string} own_path
 * @property {(paths_: Array<string>, sizes_: Array<number>, data_: Blob, open_tab_: string) => Sorted | undefined} own_sort_into_tabs
 * @property {(own_: Own) => Understood | NotUnderstood} own_understand
 * @property {(own_: Own) => Unzipped | Message} own_unzipped
 * @property {(own_: Own, code_: Code | undefined) => Uint8Array<ArrayBuffer> | Message} own_zip
 * @property {(source_: string) => string} draft_confirm
 * @property {(source_: string, samples_: Array<string>) => DraftRules} draft_rules
 * @property {(source_: string, name_: string, column_: string, text_: string | undefined) => EditedRules} draft_set
 */

export {};
