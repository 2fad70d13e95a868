/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-RMTNTAVJ.js";import"./chunk-CVTQPH52.js";import"./chunk-F657I4VS.js";import"./chunk-TQEGMQ26.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
