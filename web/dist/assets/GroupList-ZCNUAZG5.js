/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-JG3TYC6J.js";import"./chunk-OE4KUTYA.js";import"./chunk-BJTPY44F.js";import"./chunk-5HGA5IBO.js";import"./chunk-ASIB4XJ2.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
