/*! Bundled libraries and their licences: /notices.txt */
import{m as a}from"./chunk-M3AMT6QE.js";import"./chunk-FHTKSJ2W.js";import"./chunk-Z3XBE6KO.js";import"./chunk-AXK6VSU2.js";import"./chunk-RBGIQCBZ.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
