/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-OZILLBIO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";
