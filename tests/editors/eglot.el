;;; Asks Eglot about k.cl as a user would, and writes the answers to report.json.  -*- lexical-binding: t -*-

(require 'eglot)
(require 'json)

(defun wait-for (what probe)
  "Gives Emacs its turn until PROBE has a result."
  (let ((deadline (+ (float-time) 120)) result)
    (while (not (setq result (funcall probe)))
      (when (> (float-time) deadline) (error "Gave up waiting for %s" what))
      (accept-process-output nil 0.01))
    result))

(defun visit (file)
  "Opens FILE, and gives the command of its server, if it has one."
  (find-file file)
  ;; `eglot-ensure' connects after the command, and a batch has no command loop.
  (run-hooks 'post-command-hook)
  (when-let* ((server (eglot-current-server)))
    (file-name-base (car (process-command (jsonrpc--process server))))))

(defun go-to-end-of (text)
  (goto-char (point-min))
  (search-forward text))

(setq eglot-sync-connect t
      eglot-connect-timeout 120)
(add-hook 'c++-mode-hook #'eglot-ensure)

;; The host code comes first, as its server must not take the kernels.
(let* ((servers (mapcar (lambda (file) (cons file (visit file)))
                        (append '("host.cpp") (file-expand-wildcards "other.*") '("k.cl"))))
       (diagnostic (progn (flymake-start)
                          (car (wait-for "a diagnostic" #'flymake-diagnostics))))
       (marked (buffer-substring-no-properties (flymake-diagnostic-beg diagnostic) (flymake-diagnostic-end diagnostic)))
       (hover (let (text)
                (go-to-end-of "  barr")
                (eglot-hover-eldoc-function (lambda (answer &rest _) (setq text answer)))
                (wait-for "the hover" (lambda () text))))
       (completions (progn (go-to-end-of "get_glo")
                           (all-completions "get_glo" (nth 2 (eglot-completion-at-point))))))
  (with-temp-file "report.json"
    (insert (json-encode `((servers . ,servers) (marked . ,marked) (hover . ,hover)
                           (completions . ,(vconcat completions)))))))
