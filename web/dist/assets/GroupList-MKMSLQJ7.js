/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-KUTUY7XB.js";import"./chunk-6KWP6J4Y.js";import"./chunk-XOSTIPUF.js";import"./chunk-S6XNWB76.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
