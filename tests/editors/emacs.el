;;; Runs after the manual's configuration, on the example of entities and relations. -*- lexical-binding: t -*-

(defmacro await (what condition)
  `(let ((deadline (+ (float-time) 30)))
     (while (not ,condition)
       (when (> (float-time) deadline) (error "Never saw %s" ,what))
       (accept-process-output nil 0.05))))

(defun holds (buffer text)
  (and buffer (with-current-buffer buffer (string-search text (buffer-string)))))

(defun edit (old new)
  "Batch mode is never idle, so this does what Eglot's and Flymake's timers would."
  (replace-string-in-region old new (point-min) (point-max))
  (eglot--signal-textDocument/didChange)
  (flymake-start))

(find-file (pop command-line-args-left))
(run-hooks 'post-command-hook)
(await "the server" (eglot-current-server))

(edit "return x.gold" "return missing.gold")
(await "a diagnostic" (flymake-diagnostics))
(edit "return missing.gold" "return x.gold")
(await "the diagnostic go" (not (flymake-diagnostics)))

(goto-char (point-min))
(search-forward "constraint Sig")
(let (hover)
  (eglot-hover-eldoc-function (lambda (text &rest _) (setq hover text)))
  (await "a hover" (and hover (string-search "x[Relation(r) = " hover))))

(let ((program (current-buffer)))
  (eglot-execute (eglot-current-server)
                 (seq-find (lambda (each) (equal (plist-get each :title) "Show inequalities"))
                           (eglot-code-actions (point) (point))))
  (await "the inequalities" (holds (get-buffer "Signature.txt") "works_for"))
  (with-current-buffer program (edit "works_for" "employed_by"))
  (await "the inequalities follow" (holds (get-buffer "Signature.txt") "employed_by")))
