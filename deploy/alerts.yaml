# Prometheus alert rules. Name this file under rule_files. See docs/monitoring.md.
groups:
  - name: gridrace
    rules:
      - alert: GridraceNotReady
        expr: gridrace_ready == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} cannot write to its store."
      # Every node on one Redis reports the same figure, so they share one alert.
      - alert: GridraceStoreFilling
        expr: max by (job) (gridrace_store_fullness_ratio) > 0.8
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The store of {{ $labels.job }} is {{ $value | humanizePercentage }} full. Nobody can play once it is full."
      - alert: GridraceArchiveDown
        expr: gridrace_archive_up == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} cannot read its archive. Races go on, but replays do not open, and new ones fill the store."
      - alert: GridraceArchiveFailing
        expr: increase(gridrace_archive_errors_total[15m]) > 0 and gridrace_archive_up == 1
        for: 30m
        labels:
          severity: warning
        annotations:
          summary: "Calls from {{ $labels.instance }} to its archive keep failing, as when PostgreSQL's disk is full. Its log says why."
      - alert: GridraceHasNoCertificate
        expr: gridrace_certificate_expiry_timestamp_seconds < time()
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} has no valid certificate. Its log names the likely cause."
      # A certificate of 45 days or more is renewed with at least 15 days left. Lower this for shorter ones.
      - alert: GridraceCertificateNotRenewed
        expr: (gridrace_certificate_expiry_timestamp_seconds - time() > 0) < 10 * 24 * 3600
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: "The certificate of {{ $labels.instance }} expires in {{ $value | humanizeDuration }}. Its log says why it was not renewed."
