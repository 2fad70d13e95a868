/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-4KSQIBZU.js";import"./chunk-HITVQTCQ.js";import"./chunk-BMYNQZTQ.js";import"./chunk-O3P6J5IX.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
